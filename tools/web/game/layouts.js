import { Tiles } from "./tiles.js";

/** @import { Position } from "./position.js" */

/** The room left in the four hands is packed into one number, with three bits for each. */
const ONE_IN = [1, 8, 64, 512];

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
    return (space & (7 * ONE_IN[seat])) !== 0 && ((this.barred[seat] >> tile) & 1) === 0;
  }

  /** By the space left: the ways to fill it exactly with the last of some tiles.
   * @param {Tile[]} tiles @param {number} whole the space for all of them */
  count(tiles, whole) {
    const ways = new Int32Array(this.space + 1).fill(-1);
    ways[0] = 1;
    /** @param {number} at @param {number} space @returns {number} */
    const fill = (at, space) => {
      if (ways[space] < 0) {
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
    const { space } = this;
    return ONE_IN.map((one, seat) => (this.fits(tile, seat) ? this.count(others, space - one)[space - one] : 0));
  }

  /** Adds one layout's tiles to four hands. @param {number} number below `total` @param {Int32Array} hands */
  deal(number, hands) {
    const { tiles, ways } = this;
    let space = this.space;
    let rest = number;
    for (let at = 0; at < tiles.length; at++) {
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
