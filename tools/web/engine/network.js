import { RULES } from "../data/rules.js";
import { cellOf, highestTile, lowestTile, TILE_ROW, withoutLowest } from "../game/masks.js";
import { EACH, positionFeatures, tileFeatures, WHOLE } from "./features.js";
import { inWords, PAIR_BYTES, WORD_BYTES } from "./kernels.js";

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

/** The most inputs that can be on at once. */
export const MOST_ON = 256;
const TRUNK_BYTES = WORD_BYTES * WIDTH;

/** The matrices lie end to end. This gives the address of each, and then the address after the last. */
function matrixAddresses() {
  const addresses = [AT.weights];
  let next = AT.weights;
  for (const [rows, columns] of Object.values(SHAPES)) {
    next += WORD_BYTES * rows * columns;
    addresses.push(next);
  }
  return addresses;
}

const [ON_WHOLE, FIRST, SECOND, LAST, ON_EACH, END] = matrixAddresses();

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
    /** Pairs of a row's address and its weight. An input that is on always weighs 1, so only the addresses change. */
    this.list = new Int32Array(buffer, AT.list, 2 * MOST_ON);
    new Float32Array(buffer, AT.list, 2 * MOST_ON).fill(1);
    this.on = new Int32Array(MOST_ON);
    /** By tile, for those last considered. */
    this.merits = new Float64Array(TILE_ROW);
    /** How many positions it has considered: a measure of work that is the same on every machine. */
    this.work = 0;
    this.weights = this.numbers.subarray(inWords(AT.weights), inWords(END));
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
    this.sum(positionFeatures(position, held, on), ON_WHOLE, AT.zeros, AT.trunk, TRUNK_BYTES);
    this.layer(AT.trunk, TRUNK_BYTES, FIRST, AT.trunk, AT.trunk, TRUNK_BYTES);
    this.layer(AT.trunk, TRUNK_BYTES, SECOND, AT.trunk, AT.trunk, TRUNK_BYTES);
    this.layer(AT.trunk, TRUNK_BYTES, LAST, AT.zeros, AT.out, WORD_BYTES * OUT.total);
    const out = inWords(AT.out);
    const focus = inWords(AT.focus);
    let best = -1;
    for (let rest = position.legal(held); rest; rest = withoutLowest(rest)) {
      const tile = lowestTile(rest);
      this.sum(tileFeatures(position, held, tile, on), ON_EACH, AT.out, AT.focus, WORD_BYTES * FOCUS);
      // A value plus its size is twice the value if that is positive, and otherwise 0. It saves a branch.
      let twice = 0;
      for (let unit = 0; unit < FOCUS; unit++) {
        const value = numbers[focus + unit];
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
    this.add(AT.list, AT.list + PAIR_BYTES * count, from, to, width);
  }

  /** The tile that the seat to play chooses, with no search.
   * @param {PackedPosition} position @param {Mask} hand @param {Float64Array} [whims] added to merits, by `cellOf(seat, tile)` */
  choose(position, hand, whims) {
    const legal = position.legal(hand);
    const hasOneTile = withoutLowest(legal) === 0;
    // At Sevens, the tiles that may be played are all alike.
    if (hasOneTile || !position.tables.hasSuits) return highestTile(legal);
    let best = this.consider(position, hand);
    if (!whims) return best;
    const { turn } = position;
    const { merits } = this;
    for (let rest = legal; rest; rest = withoutLowest(rest)) {
      const tile = lowestTile(rest);
      if (merits[tile] + whims[cellOf(turn, tile)] > merits[best] + whims[cellOf(turn, best)]) best = tile;
    }
    return best;
  }

  /** Plays until the hand is decided, each seat seeing only its own tiles, and gives the tiles played.
   * @param {PackedPosition} position @param {ArrayLike<Mask>} hands @param {Float64Array} [whims] */
  playOut(position, hands, whims) {
    const played = [];
    while (position.isOpen) {
      const tile = this.choose(position, hands[position.turn], whims);
      played.push(tile);
      position.play(tile);
    }
    return played;
  }
}
