import { cellOf } from "../../game/masks.js";
import { Tiles } from "../../game/tiles.js";

/** @import { PackedPosition } from "../../engine/packed-position.js" */

/** What one seat can see at its turn, in the words that the habits use. Seat 0 is the bidder. */
export class Turn {
  /** @param {PackedPosition} position @param {Mask} hand @param {Mask} table this trick's tiles, which only reasons need */
  constructor(position, hand, table = 0) {
    this.table = table;
    const { tables, turn: seat, barred, down } = position;
    this.position = position;
    this.tables = tables;
    this.seat = seat;
    this.held = hand & position.rest;
    this.unseen = position.rest & ~this.held;
    this.legal = position.legal(this.held);
    this.isLead = down === 0;
    /** Once one trick would set the bid, count means nothing. */
    this.isForEveryTrick = position.toSet === 1;
    this.count = this.isForEveryTrick ? 0 : tables.count;
    this.trumps = this.held & tables.trumps;
    this.bosses = Turn.those(this.held, (tile) => !(tables.above[tile] & this.unseen));
    this.offs = this.held & ~this.trumps & ~this.bosses;
    const barredToBothOpponents = barred[(seat + 1) % 4] & barred[(seat + 3) % 4];
    /** The trumps that an opponent may still hold. */
    this.theirTrumps = this.unseen & tables.trumps & ~barredToBothOpponents;
    /** The tiles that an opponent may still play to this trick. */
    this.theirsToCome = 0;
    let next = seat;
    for (let place = down + 1; place < tables.size; place++) {
      next = tables.next[next];
      const isOpponent = next % 2 !== seat % 2;
      if (isOpponent) this.theirsToCome |= this.unseen & ~barred[next];
    }
    this.suit = down ? tables.follows[position.suit] : 0;
    /** The tiles that would go ahead in the trick. */
    this.ahead = down ? this.beating(position.best) : 0;
  }

  /** @param {import("../../engine/seat-view.js").SeatView} seatView */
  static of({ packed, view, position }) {
    return new Turn(packed, view.hand, Tiles.mask(position.table));
  }

  /** @param {Mask} tiles @param {(tile: Tile) => unknown} test @returns {Mask} */
  static those = (tiles, test) => Tiles.mask(Tiles.list(tiles).filter(test));

  /** Those of some tiles that score highest. @param {Mask} tiles @param {(tile: Tile) => number} score */
  static most(tiles, score) {
    const best = Math.max(...Tiles.list(tiles).map(score));
    return Turn.those(tiles, (tile) => score(tile) === best);
  }

  /** The tiles that beat one in this trick. @param {Tile} tile @returns {Mask} */
  beating(tile) {
    return this.tables.beaters[cellOf(this.position.suit, tile)];
  }

  /** Whether a tile would hold this trick, unless an opponent still to play is out of the suit and trumps it. @param {Tile} tile */
  holds(tile) {
    return !(this.theirsToCome & this.beating(tile) & this.suit);
  }

  /** Whether partner is ahead with a tile that holds the trick. */
  get isPartners() {
    return !this.isLead && this.position.ahead === (this.seat + 2) % 4 && this.holds(this.position.best);
  }

  /** The tiles that would go ahead and hold the trick. */
  get winners() {
    return Turn.those(this.legal & this.ahead, (tile) => this.holds(tile));
  }

  /** @param {Mask} tiles */
  countOn(tiles) {
    return Tiles.count(Tiles.list(tiles & this.count));
  }

  /** The count that would follow suit to a lead. @param {Tile} tile */
  draws(tile) {
    return this.countOn(this.tables.mates[tile] & this.unseen);
  }

  /** The same, with the tile's own count. @param {Tile} tile */
  stake(tile) {
    return this.draws(tile) + this.countOn(1 << tile);
  }

  /** The leads that the bidder may still hold, and that a tile would beat. @param {Tile} tile @returns {Mask} */
  catches(tile) {
    return this.tables.catches[tile] & this.unseen & ~this.position.barred[0];
  }

  /** How many unseen leads a tile is above. @param {Tile} tile */
  height(tile) {
    return Tiles.size(this.tables.catches[tile] & this.unseen);
  }
}
