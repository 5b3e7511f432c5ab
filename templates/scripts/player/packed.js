import { Tiles } from "../game/tiles.js";
import { Tricks } from "../game/tricks.js";

/** @import { Ranks } from "./ranks.js" */

/** A position that allocates nothing as it is played. Seats count from the one who named trump and led, who is 0. */
export class Packed {
  /** @param {Ranks} ranks @param {number} bid @param {number[]} signs by seat, what it said in the auction */
  constructor(ranks, bid, signs) {
    this.ranks = ranks;
    this.bid = bid;
    this.signs = signs;
    this.toMake = ranks.call.goals[bid][0];
    this.toSet = ranks.call.goals[bid][1];
    /** Tiles not yet played. */
    this.rest = Tiles.ALL;
    /** By seat: the tiles that its plays rule out. */
    this.barred = new Int32Array(4);
    this.turn = 0;
    /** The trick in progress: tiles down, suit led, the best tile and whose it is, and points so far. */
    this.down = 0;
    this.suit = 0;
    this.best = 0;
    this.ahead = 0;
    this.pot = 1;
  }

  /** @param {Packed} other of the same hand */
  become(other) {
    this.toMake = other.toMake;
    this.toSet = other.toSet;
    this.rest = other.rest;
    for (let seat = 0; seat < 4; seat++) this.barred[seat] = other.barred[seat];
    this.turn = other.turn;
    this.down = other.down;
    this.suit = other.suit;
    this.best = other.best;
    this.ahead = other.ahead;
    this.pot = other.pot;
    return this;
  }

  copy() {
    return new Packed(this.ranks, this.bid, this.signs).become(this);
  }

  get isOpen() {
    return this.toMake > 0 && this.toSet > 0;
  }

  /** Whether a seat's side has won the hand. @param {Seat} seat */
  isWonBy(seat) {
    return (seat & 1 ? this.toSet : this.toMake) <= 0;
  }

  /** @param {Mask} hand as dealt, or as it is now @returns {Mask} */
  legal(hand) {
    const held = hand & this.rest;
    if (!this.ranks.hasSuits) return Tricks.legal(this.ranks.call, held, undefined);
    return (this.down && held & this.ranks.follows[this.suit]) || held;
  }

  /** @param {Tile} tile */
  play(tile) {
    const { ranks, turn } = this;
    if (!this.down) this.suit = ranks.leads[tile];
    if (!this.down || (ranks.beaters[this.suit * 32 + this.best] >> tile) & 1) {
      this.best = tile;
      this.ahead = turn;
    }
    this.barred[turn] |= ranks.denied[this.suit * 32 + tile];
    this.rest ^= 1 << tile;
    this.pot += ranks.worth[tile];
    this.turn = ranks.next[turn];
    if (++this.down < ranks.size) return this;
    if (((this.ahead & 1) === 1) !== ranks.isLow) this.toSet -= this.pot;
    else this.toMake -= this.pot;
    this.turn = this.ahead;
    this.down = 0;
    this.pot = 1;
    return this;
  }
}
