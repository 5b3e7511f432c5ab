import { RULES } from "../data/rules.js";
import { Tiles } from "./tiles.js";
import { Tricks } from "./tricks.js";

/** @import { Terms } from "./terms.js" */

/** What the whole table knows from the tiles played so far, for three players or four. */
export class Position {
  /** @param {Terms} terms @param {Tile[]} played */
  constructor(terms, played = []) {
    this.terms = terms;
    this.call = terms.call;
    this.turn = terms.leader;
    /** The last may be unfinished. @type {{ leader: Seat, tiles: Tile[] }[]} */
    this.tricks = [];
    /** The trick in progress: empty when it is time to lead. @type {Tile[]} */
    this.table = [];
    /** For your side, then the opponents. */
    this.points = [0, 0];
    /** By seat: the tiles played, and the tiles that those plays rule out. @type {Mask[]} */
    this.spent = [0, 0, 0, 0];
    /** @type {Mask[]} */
    this.barred = [0, 0, 0, 0];
    /** By seat: the trick on which each suit was first not followed. @type {Map<Suit, number>[]} */
    this.voids = RULES.seats.map(() => new Map());
    for (const tile of played) this.play(tile);
  }

  /** Those who play a trick, in order. @param {Seat} leader @returns {Seat[]} */
  order(leader) {
    return RULES.seats.map((_, turns) => (leader + turns) % 4).filter((seat) => this.terms.players.includes(seat));
  }

  /** @param {Mask} hand as dealt, or as it is now @returns {Mask} */
  legal(hand) {
    const mustLeadTrump = this.terms.leadsTrump && !this.tricks.length && (hand & this.call.trumps) !== 0;
    if (mustLeadTrump) return hand & this.call.trumps;
    return Tricks.legal(this.call, hand & ~this.gone, this.table[0]);
  }

  /** @param {Tile} tile */
  play(tile) {
    const { call, table, turn: seat } = this;
    if (!table.length) this.tricks.push({ leader: seat, tiles: table });
    table.push(tile);
    this.spent[seat] |= 1 << tile;
    this.barred[seat] |= Tricks.denied(call, tile, table[0]);
    const suit = call.leads[table[0]];
    const showsOut = call.suits.length > 0 && !Tiles.has(call.follows[suit], tile);
    if (showsOut && !this.voids[seat].has(suit)) this.voids[seat].set(suit, this.tricks.length);
    const order = this.order(this.latest.leader);
    if (table.length < order.length) {
      this.turn = order[table.length];
      return;
    }
    this.turn = order[Tricks.winner(call, table)];
    this.points[this.turn % 2] += Tricks.points(table, call);
    this.table = [];
  }

  /** @returns {Mask} */
  get gone() {
    return this.spent[0] | this.spent[1] | this.spent[2] | this.spent[3];
  }

  /** The trick on show: a finished one stays until the next lead. */
  get latest() {
    return this.tricks[this.tricks.length - 1] ?? { leader: this.turn, tiles: [] };
  }

  get isOver() {
    return this.tricks.length === Tiles.HAND && !this.table.length;
  }

  get needs() {
    return this.terms.needs(this.points);
  }

  get outcome() {
    return this.terms.outcome(this.points);
  }
}
