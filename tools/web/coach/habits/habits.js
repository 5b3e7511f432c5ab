import { RULES } from "../../data/rules.js";
import { Tiles } from "../../game/tiles.js";
import { GROUPS, HABITS } from "./list.js";
import { Turn } from "./turn.js";

/** @import { Habit } from "./list.js" */
/** A habit that has something to say at one turn: of the tiles that were `open` to it, it keeps `kept`.
 * @typedef {{ habit: Habit, open: Mask, kept: Mask }} Ruling */

const CHAPTERS = {
  bidder: "advanced",
  partner: "bidders-partner",
  following: "bidders-partner",
  defender: "leads",
  "eighty-four": "leads",
  "nel-o": "variants",
};

/** A trump ranks above any other tile, and one unseen tile above a tile outweighs any difference in pips. */
const RANK = { trump: 100, eachAbove: 20 };

/** Applies the list of habits to one turn. */
export const Habits = {
  /** @param {string} name */
  named: (name) => HABITS.find((habit) => habit.name === name),

  /** Where the book teaches it. @param {Habit} habit */
  address: ({ name, group }) => `${CHAPTERS[group]}.html#habit-${name}`,

  /** Each habit in turn narrows the choice, and those that rule nothing out are passed over.
   * @param {Turn} turn @returns {Ruling[]} */
  at(turn, open = turn.legal) {
    if (!turn.tables.hasSuits) return [];
    const rulings = [];
    for (const habit of HABITS) {
      if (Tiles.size(open) <= 1) break;
      const applies = GROUPS[habit.group](turn) && habit.when(turn);
      if (!applies) continue;
      const kept = habit.picks(turn, open);
      if (!kept || kept === open) continue;
      rulings.push({ habit, open, kept });
      open = kept;
    }
    return rulings;
  },

  /** The tiles that keep every habit. @param {Turn} turn @returns {Mask} */
  tiles: (turn, open = turn.legal) => Habits.at(turn, open).at(-1)?.kept ?? open,

  /** Where the habits leave a choice, lead the highest tile and follow with the lowest. @param {Turn} turn @returns {Tile} */
  choose(turn, open = turn.legal) {
    const kept = Habits.tiles(turn, open);
    const wantsHighest = turn.isLead && !turn.tables.isLow;
    const rank = (/** @type {Tile} */ tile) => Habits.rank(turn, tile);
    const chosen = wantsHighest ? Turn.most(kept, rank) : Turn.most(kept, (tile) => -rank(tile));
    return Tiles.list(chosen)[0];
  },

  /** Trumps rank above the rest, and then the fewer unseen tiles are above one, the higher it ranks.
   * @param {Turn} turn @param {Tile} tile */
  rank({ tables, trumps, unseen }, tile) {
    const { high, low } = RULES.tiles[tile];
    if (Tiles.has(trumps, tile)) return RANK.trump - Tiles.size(tables.above[tile]);
    return high + low - RANK.eachAbove * Tiles.size(tables.above[tile] & unseen);
  },
};
