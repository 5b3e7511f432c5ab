import { parseArgs } from "node:util";
import { Beginner } from "../../web/coach/beginner.js";
import { Habits } from "../../web/coach/habits/habits.js";
import { HABITS } from "../../web/coach/habits/list.js";
import { Turn } from "../../web/coach/habits/turn.js";
import { Tables } from "../../web/coach/tables.js";
import { NETWORK } from "../../web/engine/trained-network.js";
import { Random } from "../../web/game/random.js";
import { Tiles } from "../../web/game/tiles.js";
import { Results, summed } from "./results.js";

/** @import { PackedPosition } from "../../web/engine/packed-position.js" */
/** @typedef {(position: PackedPosition, hand: Mask, played: Tile[]) => Tile} Chooser */

// Measures what is worth learning: the habits, each by itself, and each kind of memory. See docs/lab.md.
const { values } = parseArgs({
  options: { deals: { type: "string", default: "40000" }, seed: { type: "string", default: "35" } },
});
const TABLES = Array.from({ length: Number(values.deals) }, (_, deal) =>
  Tables.byTheRule(new Random(Number(values.seed), deal)),
);

/** For each deal, the share that a pair wins against the network, taking each side in turn. @param {Chooser} choose */
const sharesWon = (choose) =>
  TABLES.map((table) => {
    let won = 0;
    for (const side of [0, 1]) {
      const { packed } = Tables.seen(table, table.hands[0]);
      /** @type {Tile[]} */
      const played = [];
      while (packed.isOpen) {
        const hand = table.hands[packed.turn];
        played.push(packed.turn % 2 === side ? choose(packed, hand, played) : NETWORK.choose(packed, hand));
        packed.play(played[played.length - 1]);
      }
      won += Number(packed.isWonBy(side)) / 2;
    }
    return won;
  });

/** @type {Chooser} */
const byHabit = (position, hand) => Habits.choose(new Turn(position, hand));

/** Keeps the habits, but forgets the voids, and takes any tile that it does not follow to be still out.
 * @param {(position: PackedPosition) => Mask} followed @returns {Chooser} */
const remembering = (followed) => (position, hand, played) => {
  const inSight = hand | Tiles.mask(played.slice(played.length - position.down));
  const believed = position.copy();
  believed.rest |= Tiles.ALL & ~inSight & ~followed(position);
  believed.barred.fill(0);
  return byHabit(believed, hand, played);
};

/** Keeps every habit but one, and breaks that as a beginner most naturally would. @param {string} name @returns {Chooser} */
const without = (name) => (position, hand) => {
  const turn = new Turn(position, hand);
  const ruling = Habits.at(turn).find(({ habit }) => habit.name === name);
  return ruling ? Beginner.tile(turn, ruling.open & ~ruling.kept) : Habits.choose(turn);
};

const withAll = sharesWon(byHabit);
Results.save("learning", {
  "wins-as-beginner": summed(sharesWon((position, hand) => Beginner.tile(new Turn(position, hand)))),
  "wins-with-habits": summed(sharesWon(remembering(() => 0))),
  "wins-counting-trumps": summed(sharesWon(remembering(({ tables }) => tables.trumps))),
  "wins-remembering-all": summed(withAll),
});

const everyday = HABITS.filter(({ group }) => Tables.forGroup(group) === Tables.byTheRule);
const worths = everyday.map(({ name }) => {
  const lost = sharesWon(without(name)).map((share, deal) => withAll[deal] - share);
  return [`worth-of-${name}`, summed(lost)];
});
Results.save("worth", Object.fromEntries(worths));
