import { parseArgs } from "node:util";
import { Beginner } from "../../web/coach/beginner.js";
import { Habits } from "../../web/coach/habits/habits.js";
import { HABITS } from "../../web/coach/habits/list.js";
import { Turn } from "../../web/coach/habits/turn.js";
import { shakerSeenFrom } from "../../web/coach/problems/candidates.js";
import { Tables } from "../../web/coach/tables.js";
import { RULES } from "../../web/data/rules.js";
import { Judge } from "../../web/engine/judge.js";
import { Position } from "../../web/game/position.js";
import { Random } from "../../web/game/random.js";
import { Tiles } from "../../web/game/tiles.js";

/** @import { Habit } from "../../web/coach/habits/list.js" */
/** @import { Table } from "../../web/coach/tables.js" */

// Prints a `deal` block for each habit that is named, in which keeping it is clearly best and also wins the deal.
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: "string", default: "1" } },
});
/** The habit's tile must be ahead of the natural one by so much, within so many plays of the first lead. */
const CLEAR = 0.1;
const EARLY = { usual: 10, "eighty-four": 24 };
/** Any other tile may be ahead of it by no more than this. */
const TIE = 0.005;
/** A quick look weeds most positions out before the site's own is taken. */
const EFFORTS = [2000, 16_000];

/** The rest of a hand, played by the habits. @param {Table} table @param {Tile[]} start */
function finished(table, start) {
  const { packed } = Tables.seen(table, table.hands[0]);
  const played = [...start];
  for (const tile of start) packed.play(tile);
  while (packed.isOpen) {
    const tile = Habits.choose(new Turn(packed, table.hands[packed.turn]));
    played.push(tile);
    packed.play(tile);
  }
  return { played, packed };
}

/** Whether the judge puts a tile first, and far ahead of the natural one.
 * @param {View} view @param {Tile} tile @param {Tile} instead @param {number} effort */
function isClear(view, tile, instead, effort) {
  const [best, ...others] = Judge.weigh(view, { effort }).choices;
  if (best.tile !== tile) return false;
  return others.every((other) => {
    const lead = best.chance - other.chance;
    return other.tile === instead ? lead > CLEAR : lead > -TIE;
  });
}

/** @param {Habit} habit @param {Table} table */
function exampleIn(habit, table) {
  const { played, packed: end } = finished(table, []);
  const { packed } = Tables.seen(table, table.hands[0]);
  const early = habit.group === "eighty-four" ? EARLY["eighty-four"] : EARLY.usual;
  for (const [at, tile] of played.slice(0, early).entries()) {
    const turn = new Turn(packed.copy(), table.hands[packed.turn]);
    const before = played.slice(0, at);
    const ruling = Habits.at(turn).find((one) => one.habit === habit);
    packed.play(tile);
    if (!ruling || !end.isWonBy(turn.seat)) continue;
    const instead = Beginner.tile(turn, ruling.open & ~ruling.kept);
    if (finished(table, [...before, instead]).packed.isWonBy(turn.seat)) continue;
    const { view, terms } = Tables.seen(table, table.hands[turn.seat], before);
    if (!EFFORTS.every((effort) => isClear(view, tile, instead, effort))) continue;
    return block(table, turn.seat, new Position(terms, played), { at, instead });
  }
}

/** @param {Table} table @param {Seat} seat @param {Position} position @param {{ at: number, instead: Tile }} choice */
function block({ hands, bids, call }, seat, position, { at, instead }) {
  const spaced = (/** @type {Tile[]} */ tiles) => tiles.map(Tiles.name).join(" ");
  const names = RULES.seats.map((name) => name.toLowerCase());
  const size = call.players.length;
  const trickOfChoice = Math.floor(at / size);
  const place = at % size;
  const plays = position.tricks.flatMap(({ tiles }, number) => {
    if (number !== trickOfChoice) return [`play: ${spaced(tiles)}`];
    const opening = place === 0 ? "ask:" : `play: ${spaced(tiles.slice(0, place))}`;
    return [opening, `instead: ${Tiles.name(instead)}`, `play: ${spaced(tiles.slice(place))}`];
  });
  return [
    ...names.map((name, turns) => `${name}: ${spaced(Tiles.inOrder(hands[(seat + turns) % 4], call))}`),
    `shaker: ${names[shakerSeenFrom(seat, bids)]}`,
    `auction: ${bids.map((bid) => bid || "pass").join(", ")}`,
    `trump: ${call.name}`,
    ...plays,
  ].join("\n");
}

for (const habit of HABITS.filter(({ name }) => positionals.includes(name))) {
  for (let game = 0; ; game++) {
    const random = new Random(Number(values.seed), game);
    const table =
      habit.group === "nel-o"
        ? Tables.at(random, RULES.specials["nel-o-doubles-suit"])
        : Tables.forGroup(habit.group)(random);
    if (table.call.trump === RULES.doubles) continue;
    const found = exampleIn(habit, table);
    if (!found) continue;
    console.log(`<!-- ${habit.name} -->\n\`\`\`deal\n${found}\n\`\`\`\n`);
    break;
  }
}
