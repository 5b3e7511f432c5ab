import { RULES } from "../data/rules.js";
import { Tiles } from "../game/tiles.js";
import { Question } from "./question.js";

/** @import { Random } from "../game/random.js" */
/** @import { Clause } from "./question.js" */

// "Of one number" is about no one set of tiles, so it is counted by visiting all 1,184,040 hands.
// A hand is two halves of 14 bits. Whatever is wanted of it is a sum, looked up for each half.

const HALF = RULES.tiles.length / 2;
const BITS = 3;
const LOWER_NUMBERS = 4 * BITS;
const EXAMPLES = 200;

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

function makeTables() {
  const longest = new Uint8Array(1 << LOWER_NUMBERS);
  for (let packed = 1; packed < longest.length; packed++)
    longest[packed] = Math.max(packed & 7, longest[packed >> BITS]);
  /** By their number of tiles. @type {number[][]} */
  const halves = Array.from({ length: HALF + 1 }, () => []);
  for (let half = 0; half < 1 << HALF; half++) halves[Tiles.size(half)].push(half);
  return { longest, halves, lengths: [sums(0, inLengths), sums(HALF, inLengths)] };
}

/** @type {ReturnType<typeof makeTables> | undefined} */
let tables;

/** Each bit says whether so many tiles would do. @param {Clause[]} clauses */
const amountsOf = (clauses) =>
  clauses.reduce((all, { least, most }) => all & ((2 << Math.min(most, 7)) - (1 << Math.min(least, 8))), 255);

/** @param {Clause[]} clauses @param {Mask} hand */
function fitsAll(clauses, hand) {
  for (const { tiles, least, most } of clauses) {
    const held = Tiles.size(hand & tiles);
    if (held < least || held > most) return false;
  }
  return true;
}

/**
 * Your hands that fit, grouped by how many they have of each kind of tile. Each group keeps a fair sample of its hands.
 * @param {Clause[]} clauses about you @param {Mask[]} kinds @param {Random} random
 * @returns {{ ways: number, examples: Mask[] }[]}
 */
export function groupEveryHand(clauses, kinds, random) {
  tables ??= makeTables();
  const { longest, halves, lengths } = tables;
  const [lowerLengths, upperLengths] = lengths;
  const wanted = amountsOf(clauses.filter(({ setName }) => setName === Question.ONE_NUMBER));
  const others = clauses.filter(({ setName }) => setName !== Question.ONE_NUMBER);
  const places = kinds.map((_, at) => kinds.slice(0, at).reduce((place, kind) => place * (Tiles.size(kind) + 1), 1));
  const placeOf = (/** @type {Tile} */ tile) => places[kinds.findIndex((kind) => Tiles.has(kind, tile))];
  const [lowerCodes, upperCodes] = [sums(0, placeOf), sums(HALF, placeOf)];
  /** @type {{ ways: number, examples: Mask[] }[]} */
  const groups = [];
  /** @param {number} upper @param {number[]} lowers */
  const visit = (upper, lowers) => {
    for (let at = 0; at < lowers.length; at++) {
      const lower = lowers[at];
      const packed = upperLengths[upper] + lowerLengths[lower];
      const length = Math.max(longest[packed & (longest.length - 1)], longest[packed >> LOWER_NUMBERS]);
      const hand = (upper << HALF) | lower;
      if (!((wanted >> length) & 1) || (others.length && !fitsAll(others, hand))) continue;
      const code = upperCodes[upper] + lowerCodes[lower];
      groups[code] ??= { ways: 0, examples: [] };
      const group = groups[code];
      const place = group.ways++ < EXAMPLES ? group.ways - 1 : random.below(group.ways);
      if (place < EXAMPLES) group.examples[place] = hand;
    }
  };
  for (let size = 0; size <= Tiles.HAND; size++) {
    for (const upper of halves[size]) visit(upper, halves[Tiles.HAND - size]);
  }
  return Object.values(groups);
}
