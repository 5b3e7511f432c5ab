import { RULES } from "../data/rules.js";
import { EACH, positionFeatures, tileFeatures, WHOLE } from "./features.js";

/** @import { PackedPosition } from "./packed-position.js" */

const WIDTH = 160;
/** The width of the small layer that looks at one tile. */
const FOCUS = 32;
/** The last layer gives that small layer its starting point and its weights, then a merit by tile, then a base. */
const OUT = { weights: FOCUS, merits: 2 * FOCUS, base: 2 * FOCUS + RULES.tiles.length, total: 3 * FOCUS };

/** The matrices in the order that they are stored, as rows by columns. The trainer is told these. */
export const SHAPES = {
  whole: [WHOLE.total, WIDTH],
  first: [WIDTH, WIDTH],
  second: [WIDTH, WIDTH],
  last: [WIDTH, OUT.total],
  each: [EACH.total, FOCUS],
};

/** Addresses in the kernel's memory, in bytes. Its own list of rows is at 0. */
const AT = { list: 2048, zeros: 4096, trunk: 5120, out: 6144, focus: 7168, weights: 8192 };

let end = AT.weights;
const [ON_WHOLE, FIRST, SECOND, LAST, ON_EACH] = Object.values(SHAPES).map(([rows, columns]) => {
  end += 4 * rows * columns;
  return end - 4 * rows * columns;
});

/**
 * The learned player. From one seat's view it gives each legal tile a merit: the log-odds of winning the hand.
 * dev/lab/training/network.py is the same function, for training.
 */
export class Network {
  /** @param {import("./kernels.js").Kernel} kernel */
  constructor({ buffer, add, layer }) {
    this.add = add;
    this.layer = layer;
    /** What one position adds to `work`. */
    this.cost = 1;
    this.numbers = new Float32Array(buffer);
    this.list = new Int32Array(buffer, AT.list, 512);
    new Float32Array(buffer, AT.list, 512).fill(1);
    this.on = new Int32Array(256);
    /** By tile, for those last considered. */
    this.merits = new Float64Array(32);
    /** How many positions it has considered: a measure of work that is the same on every machine. */
    this.work = 0;
    this.weights = this.numbers.subarray(AT.weights / 4, end / 4);
  }

  /** The chance that it gives a tile, in the position last considered. @param {Tile} tile */
  chance(tile) {
    return 1 / (1 + Math.exp(-this.merits[tile]));
  }

  /** Fills `merits` for the legal tiles, and returns the best. @param {PackedPosition} position @param {Mask} hand */
  consider(position, hand) {
    const { numbers, merits, on } = this;
    const held = hand & position.rest;
    this.work += this.cost;
    this.sum(positionFeatures(position, held, on), ON_WHOLE, AT.zeros, AT.trunk, 4 * WIDTH);
    this.layer(AT.trunk, 4 * WIDTH, FIRST, AT.trunk, AT.trunk, 4 * WIDTH);
    this.layer(AT.trunk, 4 * WIDTH, SECOND, AT.trunk, AT.trunk, 4 * WIDTH);
    this.layer(AT.trunk, 4 * WIDTH, LAST, AT.zeros, AT.out, 4 * OUT.total);
    const out = AT.out / 4;
    let best = -1;
    for (let rest = position.legal(held); rest; rest &= rest - 1) {
      const tile = 31 - Math.clz32(rest & -rest);
      this.sum(tileFeatures(position, held, tile, on), ON_EACH, AT.out, AT.focus, 4 * FOCUS);
      let twice = 0;
      for (let unit = 0; unit < FOCUS; unit++) {
        const value = numbers[AT.focus / 4 + unit];
        twice += (value + Math.abs(value)) * numbers[out + OUT.weights + unit];
      }
      merits[tile] = twice / 2 + numbers[out + OUT.merits + position.tables.names[tile]] + numbers[out + OUT.base];
      if (best < 0 || merits[tile] > merits[best]) best = tile;
    }
    return best;
  }

  /** Adds up a matrix's rows for the inputs that are on.
   * @param {number} count @param {number} matrix @param {number} from @param {number} to @param {number} width */
  sum(count, matrix, from, to, width) {
    const { list, on } = this;
    for (let at = 0; at < count; at++) list[2 * at] = matrix + on[at] * width;
    this.add(AT.list, AT.list + 8 * count, from, to, width);
  }

  /** The tile that the seat to play chooses, with no search.
   * @param {PackedPosition} position @param {Mask} hand @param {Float64Array} [whims] added to merits, by seat * 32 + tile */
  choose(position, hand, whims) {
    const legal = position.legal(hand);
    // At Sevens, the tiles that may be played are all alike.
    if (!(legal & (legal - 1)) || !position.tables.hasSuits) return 31 - Math.clz32(legal);
    let best = this.consider(position, hand);
    if (!whims) return best;
    const row = position.turn * 32;
    const { merits } = this;
    for (let rest = legal; rest; rest &= rest - 1) {
      const tile = 31 - Math.clz32(rest & -rest);
      if (merits[tile] + whims[row + tile] > merits[best] + whims[row + best]) best = tile;
    }
    return best;
  }

  /** Plays until the hand is decided, each seat seeing only its own tiles, and gives the tiles played.
   * @param {PackedPosition} position @param {ArrayLike<Mask>} hands @param {Float64Array} [whims] */
  playOut(position, hands, whims) {
    const played = [];
    while (position.isOpen) {
      played.push(this.choose(position, hands[position.turn], whims));
      position.play(played[played.length - 1]);
    }
    return played;
  }
}
