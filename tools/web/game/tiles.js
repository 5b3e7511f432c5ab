import { RULES } from "../data/rules.js";
import { Words } from "./words.js";

const HALF = RULES.tiles.length / 2;
/** The tiles in each half of a mask, looked up because the player asks millions of times. */
const SIZES = new Uint8Array(1 << HALF);
for (let mask = 1; mask < SIZES.length; mask++) SIZES[mask] = SIZES[mask >> 1] + (mask & 1);

export const Tiles = {
  ALL: (1 << RULES.tiles.length) - 1,
  HAND: 7,

  /** @param {number} high @param {number} low @returns {Tile} */
  of: (high, low) => (high * (high + 1)) / 2 + low,

  /** @param {Tile} tile */
  name: (tile) => RULES.tiles[tile].name,

  /** The tile with exactly this name, or -1. @param {string} text @returns {Tile} */
  named: (text) => RULES.tiles.findIndex(({ name }) => name === text),

  /** @param {Tile[]} tiles @returns {string} */
  listed: (tiles, joint = "and") => Words.listed(tiles.map(Tiles.name), joint),

  /** @param {Tile[]} tiles */
  count: (tiles) => tiles.reduce((total, tile) => total + RULES.tiles[tile].count, 0),

  /** @param {Tile[]} tiles @returns {Mask} */
  mask: (tiles) => tiles.reduce((mask, tile) => mask | (1 << tile), 0),

  /** @param {Mask} mask @param {Tile} tile */
  has: (mask, tile) => ((mask >> tile) & 1) === 1,

  /** Highest first. @param {Mask} mask @returns {Tile[]} */
  list(mask) {
    const tiles = [];
    for (let rest = mask; rest; ) {
      const tile = 31 - Math.clz32(rest); // the highest bit that is set
      tiles.push(tile);
      rest ^= 1 << tile;
    }
    return tiles;
  },

  /** The set, cut into four hands. @param {Tile[]} tiles @returns {Tile[][]} */
  hands: (tiles) => RULES.seats.map((_, seat) => tiles.slice(seat * Tiles.HAND, (seat + 1) * Tiles.HAND)),

  /** How many tiles it has: those in its low half and those in its high half. @param {Mask} mask */
  size: (mask) => SIZES[mask & (SIZES.length - 1)] + SIZES[mask >> HALF],

  /** Trumps first, then suit by suit, each from the top. @param {Mask} mask @param {Call} call @returns {Tile[]} */
  inOrder(mask, call) {
    if (!call.suits.length) {
      const [strength] = call.strength;
      return Tiles.list(mask).sort((a, b) => strength[b] - strength[a]);
    }
    return call.suits.flatMap((suit) =>
      call.ranking[suit].filter((tile) => Tiles.has(mask, tile) && call.leads[tile] === suit),
    );
  },

  /** Whether the tile is in the suit before any trump is named. @param {Tile} tile @param {Suit} suit */
  shows(tile, suit) {
    const { high, low } = RULES.tiles[tile];
    return suit === RULES.doubles ? high === low : high === suit || low === suit;
  },
};
