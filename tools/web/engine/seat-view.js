import { RULES } from "../data/rules.js";
import { Auction } from "../game/auction.js";
import { callNamed } from "../game/calls.js";
import { Layouts } from "../game/layouts.js";
import { cellOf } from "../game/masks.js";
import { Position } from "../game/position.js";
import { Refusal } from "../game/refusal.js";
import { Terms } from "../game/terms.js";
import { Tiles } from "../game/tiles.js";
import { BID_CLASSES, classOfBid } from "./bid-classes.js";
import { ContractTables } from "./contract-tables.js";
import { PackedPosition } from "./packed-position.js";

/** One seat's turn in the auction. @typedef {{ bid: number, situation: import("../bidding/advice.js").Situation }} Said */

/** A view, checked and worked out. Seats count from whoever named trump. */
export class SeatView {
  /** @param {View} view */
  constructor(view) {
    const { hand, bid, bids, special, played } = view;
    const call = callNamed(view.call);
    const bidder = special ? 2 : 0; // at a Splash or a Plunge, the bidder's partner names trump
    if (!call || !RULES.bids[bid]) throw new Refusal("A position needs a contract and a bid.");
    this.view = view;
    const auction = Auction.from(view);
    const leadsTrump = auction.rules.meets("first-lead=trump");
    this.terms = new Terms({ call, bid, bidder, special, leadsTrump, leader: view.bidderLeads ? bidder : 0 });
    /** By seat; nothing where the auction is not known. @type {Said[]} */
    this.said = bids.map((_, seat) => {
      const place = (bids.indexOf(bid) + 4 + seat - bidder) % 4;
      return { bid: bids[place], situation: auction.after(bids.slice(0, place)) };
    });
    const bidClasses = RULES.seats.map((_, seat) => {
      if (special && seat === bidder) return BID_CLASSES.doubles;
      return this.said[seat] ? classOfBid(this.said[seat].bid, this.said[seat].situation) : BID_CLASSES.unknown;
    });
    this.packed = new PackedPosition(ContractTables.of(call), bid, bidClasses);
    this.packed.turn = this.terms.leader;
    this.position = new Position(this.terms);
    /** By seat: each play made, with the position before it. @type {{ before: PackedPosition, tile: Tile }[][]} */
    this.plays = [[], [], [], []];
    for (const tile of played) this.follow(tile);

    const { position } = this;
    this.seat = position.turn;
    const holds = Tiles.HAND - Tiles.size(position.spent[this.seat]);
    if (!holds || Tiles.size(hand) !== holds || hand & position.gone) {
      throw new Refusal(`After those plays, the seat to play holds ${holds} tiles that have not been played.`);
    }
    this.layouts = new Layouts(position, this.seat, hand);
    if (!this.layouts.total || hand & position.barred[this.seat]) throw new Refusal("No deal fits those plays.");
    this.legal = Tiles.list(position.legal(hand));
  }

  /** @param {Tile} tile */
  follow(tile) {
    const { position, packed } = this;
    if (position.isOver || Tiles.has(position.gone | position.barred[position.turn], tile)) {
      throw new Refusal(`No deal fits those plays: the ${Tiles.name(tile)} cannot be played there.`);
    }
    this.plays[position.turn].push({ before: packed.copy(), tile });
    position.play(tile);
    packed.play(tile);
  }

  /** Two tiles are of one kind if no tile left in another hand can tell them apart. @param {Tile} tile */
  kindOf(tile) {
    const { tables, rest } = this.packed;
    const others = Tiles.mask(this.position.table) | (rest & ~this.view.hand);
    const ranksIn = [...tables.follows].map((following, suit) => {
      const isContested = Tiles.has(following, tile) && (following & others) !== 0;
      return isContested ? tables.beaters[cellOf(suit, tile)] & others : -1;
    });
    return String([Tiles.has(tables.trumps, tile), tables.worth[tile], tables.mates[tile] & others, ranksIn]);
  }

  /** By seat, the tiles that it is known to have been dealt. */
  get known() {
    return Int32Array.from(this.position.spent, (spent, seat) => (seat === this.seat ? spent | this.view.hand : spent));
  }
}
