import { cellOf } from "../game/masks.js";
import { Tiles } from "../game/tiles.js";
import { Tricks } from "../game/tricks.js";

/** @import { ContractTables } from "./contract-tables.js" */

/** A position that allocates nothing as it is played. Seats count from the one who named trump and led, who is 0. */
export class PackedPosition {
  /** @param {ContractTables} tables @param {number} bid @param {number[]} bidClasses by seat, what it said in the auction */
  constructor(tables, bid, bidClasses) {
    this.tables = tables;
    this.bid = bid;
    this.bidClasses = bidClasses;
    this.toMake = tables.call.goals[bid][0];
    this.toSet = tables.call.goals[bid][1];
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

  /** @param {PackedPosition} other of the same hand */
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
    return new PackedPosition(this.tables, this.bid, this.bidClasses).become(this);
  }

  get isOpen() {
    return this.toMake > 0 && this.toSet > 0;
  }

  /** The network has never seen a hand that is already decided, so it is asked to take most of what is left. */
  reopen() {
    const { count, tens } = this.tables;
    const tricks = Math.floor((Tiles.size(this.rest) + this.down) / 4);
    const fives = Tiles.size(this.rest & count) + Tiles.size(this.rest & tens); // a ten counts twice
    const left = tricks + this.pot + 5 * fives;
    this.toMake = Math.max(1, Math.ceil(left / 2));
    this.toSet = Math.max(1, left - this.toMake);
    return this;
  }

  /** Whether a seat's side has won the hand. @param {Seat} seat */
  isWonBy(seat) {
    const isDefender = seat % 2 === 1;
    return isDefender ? this.toSet <= 0 : this.toMake <= 0;
  }

  /** @param {Mask} hand as dealt, or as it is now @returns {Mask} */
  legal(hand) {
    const held = hand & this.rest;
    if (!this.tables.hasSuits) return Tricks.legal(this.tables.call, held, undefined);
    if (!this.down) return held;
    const following = held & this.tables.follows[this.suit];
    return following ? following : held;
  }

  /** @param {Tile} tile */
  play(tile) {
    const { tables, turn } = this;
    if (!this.down) this.suit = tables.leads[tile];
    if (!this.down || Tiles.has(tables.beaters[cellOf(this.suit, this.best)], tile)) {
      this.best = tile;
      this.ahead = turn;
    }
    this.barred[turn] |= tables.denied[cellOf(this.suit, tile)];
    this.rest ^= 1 << tile;
    this.pot += tables.worth[tile];
    this.turn = tables.next[turn];
    this.down++;
    if (this.down < tables.size) return this;
    const defendersTookIt = this.ahead % 2 === 1;
    // At Nel-O, each side gets nearer its goal by the tricks that the other takes.
    const helpsDefenders = tables.isLow ? !defendersTookIt : defendersTookIt;
    if (helpsDefenders) this.toSet -= this.pot;
    else this.toMake -= this.pot;
    this.turn = this.ahead;
    this.down = 0;
    this.pot = 1;
    return this;
  }
}
