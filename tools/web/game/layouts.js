import { Tiles } from "./tiles.js";

/** @import { Position } from "./position.js" */

/** The room left in the four hands is packed into one number, with three bits for each. */
const ONE_IN = [1, 8, 64, 512];
/** By seat: the three bits that hold its room. */
const ROOM_BITS = ONE_IN.map((one) => 0b111 * one);
const NOT_COUNTED = -1;

/** Every way that the tiles one seat cannot see can lie, given the voids shown. */
export class Layouts {
  /** @param {Pick<Position, "spent" | "barred">} position @param {Seat} viewer @param {Mask} hand what the viewer still holds */
  constructor({ spent, barred }, viewer, hand) {
    this.tiles = Tiles.list(spent.reduce((unseen, mask) => unseen & ~mask, Tiles.ALL & ~hand));
    this.barred = barred;
    this.room = spent.map((mask, seat) => (seat === viewer ? 0 : Tiles.HAND - Tiles.size(mask)));
    this.space = this.room.reduce((space, places, seat) => space + places * ONE_IN[seat], 0);
    this.ways = this.count(this.tiles, this.space);
    this.total = this.ways[this.space];
    /** @type {Map<string, number[]>} */
    this.holdersByKind = new Map();
  }

  /** @param {Tile} tile @param {Seat} seat @param {number} space */
  fits(tile, seat, space = this.space) {
    const hasRoom = (space & ROOM_BITS[seat]) !== 0;
    return hasRoom && !Tiles.has(this.barred[seat], tile);
  }

  /** By the space left: the ways to fill it exactly with the last of some tiles.
   * @param {Tile[]} tiles @param {number} whole the space for all of them */
  count(tiles, whole) {
    const ways = new Int32Array(this.space + 1).fill(NOT_COUNTED);
    ways[0] = 1;
    /** @param {number} at @param {number} space @returns {number} */
    const fill = (at, space) => {
      if (ways[space] === NOT_COUNTED) {
        ways[space] = 0;
        for (let seat = 0; seat < 4; seat++) {
          if (this.fits(tiles[at], seat, space)) ways[space] += fill(at + 1, space - ONE_IN[seat]);
        }
      }
      return ways[space];
    };
    fill(0, whole);
    return ways;
  }

  /** By seat: the layouts that put the tile there. @param {Tile} tile */
  holders(tile) {
    // Tiles that the same seats could hold have the same odds.
    const kind = this.barred.map((mask) => Tiles.has(mask, tile)).join();
    const holders = this.holdersByKind.get(kind) ?? this.countHolders(tile);
    this.holdersByKind.set(kind, holders);
    return holders;
  }

  /** @param {Tile} tile */
  countHolders(tile) {
    const others = this.tiles.filter((other) => other !== tile);
    return ONE_IN.map((one, seat) => {
      if (!this.fits(tile, seat)) return 0;
      const spaceLeft = this.space - one;
      return this.count(others, spaceLeft)[spaceLeft];
    });
  }

  /** Adds one layout's tiles to four hands. @param {number} number below `total` @param {Int32Array} hands */
  deal(number, hands) {
    const { tiles, ways } = this;
    let space = this.space;
    let rest = number;
    for (let at = 0; at < tiles.length; at++) {
      // Each seat that could hold this tile has a run of the numbers, one for each way to deal the rest.
      let seat = 0;
      for (; ; seat++) {
        const share = this.fits(tiles[at], seat, space) ? ways[space - ONE_IN[seat]] : 0;
        if (rest < share) break;
        rest -= share;
      }
      hands[seat] |= 1 << tiles[at];
      space -= ONE_IN[seat];
    }
    return hands;
  }
}
