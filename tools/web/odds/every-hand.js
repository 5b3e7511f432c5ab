import { HOLDINGS } from "../data/holdings.js";
import { RULES } from "../data/rules.js";
import { Tiles } from "../game/tiles.js";
import { refusalOf } from "./question.js";

// "Of one number" is about no one set of tiles, so it is counted by visiting the hands themselves.
// A hand is two halves of 14 bits. Whatever is wanted of it is a sum, looked up for each half.

const HALF = RULES.tiles.length / 2;
const LOWER_HALF = (1 << HALF) - 1;
const BITS = 3;
const FOUR_SUITS = 4 * BITS;
const MOST_EXAMPLES = 400;
const MOST_GROUPS = 1 << 22;

/** For one half of the set, each subset's total of a value. @param {number} start @param {(tile: Tile) => number} value */
function sums(start, value) {
  const totals = new Int32Array(1 << HALF);
  for (let bit = 0; bit < HALF; bit++) {
    const worth = value(start + bit);
    for (let lower = 0; lower < 1 << bit; lower++) totals[lower | (1 << bit)] = totals[lower] + worth;
  }
  return totals;
}

/** A tile's part in the lengths of the seven suits, which take three bits each. @param {Tile} tile */
function inLengths(tile) {
  const { high, low } = RULES.tiles[tile];
  return (1 << (BITS * high)) | (1 << (BITS * low));
}

/** All 1,184,040 hands, by the length of their longest suit. */
function sortEveryHand() {
  const [lowerLengths, upperLengths] = [sums(0, inLengths), sums(HALF, inLengths)];
  const longestOfFour = new Uint8Array(1 << FOUR_SUITS);
  for (let packed = 1; packed < longestOfFour.length; packed++) {
    longestOfFour[packed] = Math.max(packed & 7, longestOfFour[packed >> BITS]);
  }
  /** By their number of tiles. @type {number[][]} */
  const halves = Array.from({ length: HALF + 1 }, () => []);
  for (let half = 0; half <= LOWER_HALF; half++) halves[Tiles.size(half)].push(half);
  const sorted = HOLDINGS["one number"].map((hands) => new Int32Array(hands));
  const filled = new Int32Array(sorted.length);
  /** @param {number} upper @param {number[]} lowers */
  const file = (upper, lowers) => {
    for (let at = 0; at < lowers.length; at++) {
      const packed = upperLengths[upper] + lowerLengths[lowers[at]];
      const longest = Math.max(longestOfFour[packed & ((1 << FOUR_SUITS) - 1)], longestOfFour[packed >> FOUR_SUITS]);
      sorted[longest][filled[longest]++] = (upper << HALF) | lowers[at];
    }
  };
  for (let size = 0; size <= Tiles.HAND; size++) {
    for (const upper of halves[size]) file(upper, halves[Tiles.HAND - size]);
  }
  return sorted;
}

/** @type {Int32Array[] | undefined} */
let byLongest;

/** Hands, grouped by how many they have of each kind of tile. */
class Groups {
  /** @param {Mask[]} kinds */
  constructor(kinds) {
    const places = [1];
    for (const kind of kinds) places.push(places[places.length - 1] * (Math.min(Tiles.size(kind), Tiles.HAND) + 1));
    const size = places[kinds.length];
    if (size > MOST_GROUPS) throw refusalOf("tangled");
    const placeOf = (/** @type {Tile} */ tile) => places[kinds.findIndex((kind) => Tiles.has(kind, tile))];
    this.lowerCodes = sums(0, placeOf);
    this.upperCodes = sums(HALF, placeOf);
    this.ways = new Int32Array(size);
    /** How many hands pass between one example and the next: one less than a power of two. */
    this.skipped = new Int32Array(size);
    /** @type {Map<number, Mask[]>} */
    this.examples = new Map();
  }

  /** @param {Int32Array} hands */
  add(hands) {
    const { lowerCodes, upperCodes, ways, skipped } = this;
    for (let at = 0; at < hands.length; at++) {
      const code = upperCodes[hands[at] >> HALF] + lowerCodes[hands[at] & LOWER_HALF];
      if ((ways[code]++ & skipped[code]) === 0) this.keep(code, hands[at]);
    }
  }

  /** A full list of examples is thinned by half, so that they stay spread over the whole group.
   * @param {number} code @param {Mask} hand */
  keep(code, hand) {
    const kept = this.examples.get(code) ?? [];
    const isFull = kept.push(hand) === MOST_EXAMPLES;
    this.examples.set(code, isFull ? kept.filter((_, at) => at % 2 === 0) : kept);
    if (isFull) this.skipped[code] = 2 * this.skipped[code] + 1;
  }
}

/** Your hands whose longest suit has a length that is wanted, in groups that are alike in the kinds of tile.
 * @param {(length: number) => boolean} isWanted @param {Mask[]} kinds */
export function groupEveryHand(isWanted, kinds) {
  byLongest ??= sortEveryHand();
  const groups = new Groups(kinds);
  for (const [length, hands] of byLongest.entries()) if (isWanted(length)) groups.add(hands);
  return [...groups.examples].map(([code, examples]) => ({ hand: examples[0], ways: groups.ways[code], examples }));
}
