import { Tiles } from "../../game/tiles.js";
import { Habits } from "../habits/habits.js";
import { FOLLOWING } from "./following.js";
import { KEEPING } from "./keeping.js";
import { LEADING } from "./leading.js";
import { NEL_O } from "./nel-o.js";

/** @import { Turn } from "../habits/turn.js" */
/** @import { Fact, Pair } from "./fact.js" */

/** @param {Turn} turn */
function reasonsAt({ tables, isLead }) {
  if (tables.isLow) return NEL_O;
  return [...(isLead ? LEADING : FOLLOWING), ...KEEPING];
}

/** What can be said of two tiles from the table alone. The drills use it without the judge. */
export const TableTalk = {
  /** "Lead the 6-3." @param {Turn} turn @param {Tile} tile */
  order(turn, tile) {
    if (turn.isLead) return `Lead the ${Tiles.name(tile)}.`;
    const isDiscard = turn.tables.hasSuits && !Tiles.has(turn.suit | turn.trumps, tile);
    return `${isDiscard ? "Throw" : "Play"} the ${Tiles.name(tile)}.`;
  },

  /** The first habit that tells two tiles apart, if it is on the side of the better one. @param {Pair} pair */
  habitBetween({ turn, tile, other }) {
    const ruling = Habits.at(turn).find(({ kept }) => !Tiles.has(kept, tile) || !Tiles.has(kept, other));
    return ruling && Tiles.has(ruling.kept, tile) ? ruling.habit : undefined;
  },

  /** Every fact that holds for the better tile and not for the other. @param {Pair} pair @returns {Fact[]} */
  facts: (pair) => reasonsAt(pair.turn).flatMap(({ find }) => find(pair) ?? []),

  /** Those that say the habit between the two tiles. @param {Pair} pair @returns {Fact[]} */
  habitFacts(pair) {
    const name = TableTalk.habitBetween(pair)?.name ?? "";
    const speaking = reasonsAt(pair.turn).filter(({ habits }) => habits.includes(name));
    return speaking.flatMap(({ find }) => find(pair) ?? []);
  },

  /** @param {Pair} pair */
  byHabit: (pair) => TableTalk.habitFacts(pair).at(0)?.words,
};
