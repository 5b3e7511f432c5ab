import { RULES } from "../../data/rules.js";
import { Tiles } from "../../game/tiles.js";

/** @import { Turn } from "../habits/turn.js" */

/**
 * Why `tile` is better than `other`. `key` is the tile on which the games were seen to turn, if there is one.
 * @typedef {{ turn: Turn, tile: Tile, other: Tile, key?: Tile }} Pair
 *
 * Something that the reader can see, which is true of one of the two tiles and not of the other.
 * @typedef {object} Fact
 * @property {string} words
 * @property {Mask} [about] the tiles whose fate it bears on. A fact without any bears on the whole hand
 *
 * One kind of fact.
 * @typedef {object} Reason
 * @property {string[]} habits those that it speaks for
 * @property {(pair: Pair) => Fact | undefined} find
 */

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
/** A sentence names no more tiles of one list than this. */
const MOST_NAMED = 2;

/** The pieces that reasons are made of. */
export const Phrase = {
  /** @param {Tile} tile */
  the: (tile) => `the ${Tiles.name(tile)}`,

  /** "the 6-4 or 5-5", with count first. @param {Mask} tiles */
  any(tiles, joint = "or") {
    const byCount = Tiles.list(tiles).sort((a, b) => RULES.tiles[b].count - RULES.tiles[a].count);
    return `the ${Tiles.listed(byCount.slice(0, MOST_NAMED), joint)}`;
  },

  /** @param {number} number up to ten */
  number: (number) => NUMBERS[number],

  /** "ten points". @param {Tile} tile */
  points: (tile) => `${NUMBERS[RULES.tiles[tile].count]} points`,

  /** The suit that a tile leads. @param {Turn} turn @param {Tile} tile */
  suit: ({ tables }, tile) => (Tiles.has(tables.trumps, tile) ? "trumps" : RULES.suits[tables.leads[tile]]),
};
