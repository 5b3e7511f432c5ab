import { RULES } from "../data/rules.js";
import { Tiles } from "./tiles.js";

/** The golden section of 2^32. Steps of this size visit every state before any comes round again. */
const STEP = 0x9e3779b9;

/** Seeded random numbers, so that a drill or a game can be repeated. */
export class Random {
  /** Saved games hold only a seed, so this and `scramble` must never change. */
  static SALT = 0x2a;

  /** @param {...number} seeds */
  constructor(...seeds) {
    this.state = seeds.reduce((state, seed) => Random.scramble(state + seed + 1), Random.SALT);
  }

  static seed() {
    return Math.floor(Math.random() * 1e9);
  }

  /** The 32-bit finaliser of MurmurHash3. @param {number} value */
  static scramble(value) {
    const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
    const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
    return (second ^ (second >>> 16)) >>> 0;
  }

  /** From 0 up to, but not including, 1. */
  next() {
    this.state = (this.state + STEP) >>> 0;
    return Random.scramble(this.state) / 2 ** 32;
  }

  /** @param {number} limit */
  below(limit) {
    return Math.floor(this.next() * limit);
  }

  /** @template T @param {T[]} items */
  pick(items) {
    return items[this.below(items.length)];
  }

  /** The whole set, shaken. @returns {Tile[]} */
  shake() {
    const rest = Tiles.list(Tiles.ALL);
    return RULES.tiles.map(() => rest.splice(this.below(rest.length), 1)[0]);
  }

  /** Four hands, the first of them given. @param {Mask} hand @returns {Tile[][]} */
  dealAround(hand) {
    const others = this.shake().filter((tile) => !Tiles.has(hand, tile));
    return Tiles.hands([...Tiles.list(hand), ...others]);
  }

  /** Four hands, each highest first. @returns {Tile[][]} */
  deal() {
    return Tiles.hands(this.shake()).map((hand) => hand.sort((a, b) => b - a));
  }
}
