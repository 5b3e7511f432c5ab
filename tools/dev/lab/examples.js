import { parseArgs } from "node:util";
import { Habits } from "../../web/coach/habits/habits.js";
import { HABITS } from "../../web/coach/habits/list.js";
import { Turn } from "../../web/coach/habits/turn.js";
import { Tables } from "../../web/coach/tables.js";
import { RULES } from "../../web/data/rules.js";
import { Judge } from "../../web/engine/judge.js";
import { Position } from "../../web/game/position.js";
import { Random } from "../../web/game/random.js";
import { Tiles } from "../../web/game/tiles.js";
import { Natural } from "./natural.js";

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

/** The rest of a hand, played by the habits. @param {Table} table @param {Tile[]} start */
function finished(table, start) {
  const { packed } = Tables.seen(table, table.hands[0]);
  const played = [...start];
  for (const tile of start) packed.play(tile);
  while (packed.isOpen) {
    played.push(Habits.choose(new Turn(packed, table.hands[packed.turn])));
    packed.play(played[played.length - 1]);
  }
  return { played, packed };
}

/** @param {Habit} habit @param {Table} table */
function exampleIn(habit, table) {
  const { played, packed: end } = finished(table, []);
  const { packed } = Tables.seen(table, table.hands[0]);
  for (const [at, tile] of played
    .slice(0, habit.group === "eighty-four" ? EARLY["eighty-four"] : EARLY.usual)
    .entries()) {
    const turn = new Turn(packed.copy(), table.hands[packed.turn]);
    const before = played.slice(0, at);
    const ruling = Habits.at(turn).find((one) => one.habit === habit);
    packed.play(tile);
    if (!ruling || !end.isWonBy(turn.seat)) continue;
    const instead = Natural.tile(turn, ruling.open & ~ruling.kept);
    if (finished(table, [...before, instead]).packed.isWonBy(turn.seat)) continue;
    const { view, terms } = Tables.seen(table, table.hands[turn.seat], before);
    const isClear = (/** @type {number} */ effort) => {
      const [best, ...others] = Judge.weigh(view, { effort }).choices;
      return (
        best.tile === tile && others.every((one) => best.chance - one.chance > (one.tile === instead ? CLEAR : -0.005))
      );
    };
    if (isClear(2000) && isClear(16_000)) return block(table, turn.seat, new Position(terms, played), { at, instead });
  }
}

/** @param {Table} table @param {Seat} seat @param {Position} position @param {{ at: number, instead: Tile }} choice */
function block({ hands, bids, call }, seat, position, { at, instead }) {
  const spaced = (/** @type {Tile[]} */ tiles) => tiles.map(Tiles.name).join(" ");
  const names = RULES.seats.map((name) => name.toLowerCase());
  const size = call.players.length;
  const plays = position.tricks.flatMap(({ tiles }, number) => {
    if (number !== Math.floor(at / size)) return [`play: ${spaced(tiles)}`];
    const opening = at % size ? `play: ${spaced(tiles.slice(0, at % size))}` : "ask:";
    return [opening, `instead: ${Tiles.name(instead)}`, `play: ${spaced(tiles.slice(at % size))}`];
  });
  return [
    ...names.map((name, turns) => `${name}: ${spaced(Tiles.inOrder(hands[(seat + turns) % 4], call))}`),
    `shaker: ${names[(7 - bids.indexOf(Math.max(...bids)) - seat) % 4]}`,
    `auction: ${bids.map((bid) => bid || "pass").join(", ")}`,
    `trump: ${call.name}`,
    ...plays,
  ].join("\n");
}

for (const habit of HABITS.filter(({ name }) => positionals.includes(name))) {
  for (let game = 0, found; !found; game++) {
    const random = new Random(Number(values.seed), game);
    const table =
      habit.group === "nel-o"
        ? Tables.at(random, RULES.specials["nel-o-doubles-suit"])
        : Tables.forGroup(habit.group)(random);
    found = table.call.trump !== RULES.doubles && exampleIn(habit, table);
    if (found) console.log(`<!-- ${habit.name} -->\n\`\`\`deal\n${found}\n\`\`\`\n`);
  }
}
