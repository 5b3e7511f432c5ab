import { RULES } from "../data/rules.js";
import { Auction } from "../game/auction.js";
import { Notation } from "../game/notation.js";
import { Position } from "../game/position.js";
import { Refusal } from "../game/refusal.js";
import { Scorecard } from "../game/scorecard.js";
import { Tiles } from "../game/tiles.js";

/** @import { Terms } from "../game/terms.js" */
/** @import { View } from "../player/outlook.js" */

/**
 * One hand, from the shake to the last trick. It is saved and shared as the settings of a link,
 * and read back by playing it through, so a damaged one is always refused.
 */
export class Deal {
  /** @param {Tile[][]} hands @param {Seat} shaker @param {boolean} forced whether the shaker must bid after three passes */
  constructor(hands, shaker, forced) {
    this.hands = hands;
    this.shaker = shaker;
    this.auction = new Auction(shaker);
    this.forced = forced;
    /** @type {Terms | null} */
    this.terms = null;
    /** @type {Tile[]} */
    this.played = [];
    /** Drawing the table asks for the same position many times. @type {{ position: Position, played: string } | null} */
    this.latest = null;
  }

  /** @param {Record<string, string>} settings */
  static read({ deal = "", shaker = "", forced = "", bids = "", trump = "", played = "" }) {
    const tiles = Notation.tiles(deal);
    if (tiles.length !== RULES.tiles.length) throw Notation.wrongNumber("A deal", RULES.tiles.length, tiles);
    const read = new Deal(Tiles.hands(tiles), Notation.seat(shaker), forced === "yes");
    for (const bid of bids ? bids.split(",") : []) read.offer(Notation.bid(bid));
    if (trump) read.name(Notation.call(trump));
    for (const tile of Notation.tiles(played)) read.play(tile);
    return read;
  }

  write() {
    return {
      deal: Notation.write(this.hands.flat()),
      shaker: String(this.shaker),
      forced: this.forced ? "yes" : "",
      bids: this.bids.map((bid) => bid || "pass").join(","),
      trump: this.call?.name ?? "",
      played: Notation.write(this.played),
    };
  }

  get forced() {
    return this.auction.rules["all-pass"] === "forced-bid";
  }

  set forced(isForced) {
    this.auction.rules = { "all-pass": isForced ? "forced-bid" : "shake-again" };
  }

  get bids() {
    return this.auction.bids;
  }

  /** The standing bid, or 0. */
  get bid() {
    return this.auction.bid;
  }

  get bidder() {
    return this.auction.bidder;
  }

  get call() {
    return this.terms?.call ?? null;
  }

  get phase() {
    if (!this.auction.isOver) return "bidding";
    if (!this.bid) return "passed";
    if (!this.terms) return "calling";
    return this.position().isOver ? "over" : "playing";
  }

  /** @returns {Seat} */
  get turn() {
    return (this.terms ? this.position() : this.auction).turn;
  }

  /** Marks won by each side: none until the bid is made or set. */
  get marks() {
    const result = this.terms?.result(this.position().points);
    return result ? Scorecard.score(result, "marks") : [0, 0];
  }

  /** The play up to some point; by default, all of it. */
  position(plays = this.played.length) {
    if (!this.terms) throw new Refusal("Nothing can be played before trump is named.");
    const played = this.played.slice(0, plays);
    if (this.latest?.position.terms !== this.terms || this.latest.played !== String(played)) {
      this.latest = { position: new Position(this.terms, played), played: String(played) };
    }
    return this.latest.position;
  }

  /** @param {Seat} seat @returns {Mask} */
  held(seat, plays = this.played.length) {
    return Tiles.mask(this.hands[seat]) & ~Tiles.mask(this.played.slice(0, plays));
  }

  /** What the player whose turn it is may know. @returns {View} */
  view(plays = this.played.length) {
    const { call, turn } = this.position(plays);
    const { bid, bids, forced, played } = this;
    return {
      hand: this.held(turn, plays),
      call: call.name,
      bid,
      bids: [...bids],
      forced,
      played: played.slice(0, plays),
    };
  }

  /** @param {number} bid */
  offer(bid) {
    this.auction.say({ bid }, this.held(this.auction.turn));
  }

  /** @param {Call} call */
  name(call) {
    if (this.terms) throw new Refusal("Trump has been named.");
    this.terms = this.auction.terms(call);
  }

  /** @param {Tile} tile */
  play(tile) {
    const position = this.position();
    if (!Tiles.has(position.legal(this.held(position.turn)), tile)) {
      throw new Refusal(`${RULES.seats[position.turn]} cannot play the ${Tiles.name(tile)} there.`);
    }
    this.played.push(tile);
  }

  get canTakeBack() {
    return this.bids.some((_, index) => this.auction.seatOf(index) === 0);
  }

  /** Undoes your latest play, call or bid, and all that came after it. */
  takeBack() {
    do {
      if (this.played.length) this.played.pop();
      else if (this.terms) this.terms = null;
      else this.bids.pop();
    } while (this.turn !== 0 && this.bids.length);
  }
}
