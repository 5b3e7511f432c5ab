import { RULES } from "../data/rules.js";
import { HouseRules } from "./house-rules.js";
import { Notation } from "./notation.js";
import { Refusal } from "./refusal.js";
import { Score } from "./score.js";
import { Terms } from "./terms.js";
import { Tiles } from "./tiles.js";
import { Words } from "./words.js";

/** What a seat may say: a bid, or 0 to pass. `special` is "splash" or "plunge". @typedef {{ bid: number, special?: string }} Offer */

const LAST_SEAT = 3;
const ON_DOUBLES = ["splash", "plunge"];
const EVERY_BID = Object.keys(RULES.bids).map(Number);

/** The most that may be bid without a Splash or a Plunge. @param {number} standing @param {HouseRules} rules */
function highestPlainBid(standing, rules) {
  if (!standing && rules.value("opening-cap") === "none") return Infinity;
  const marksToRaise = rules.value("raises") === "two-marks" ? 2 : 1;
  return Math.max(RULES.openingCap, standing + marksToRaise * RULES.mark);
}

/** One turn each from the shaker's left, under a table's rules, as in auction.py. */
export class Auction {
  /** @param {Seat} shaker @param {HouseRules} rules @param {GameScore} [score] as seat 0 sees it, if it is known */
  constructor(shaker, rules = new HouseRules(), score = undefined) {
    this.score = score;
    this.shaker = shaker;
    this.rules = rules;
    /** In speaking order, with 0 for a pass. @type {number[]} */
    this.bids = [];
    /** By place in that order: whether the bid was a Splash or a Plunge. @type {string[]} */
    this.specials = [];
  }

  /** An auction as plain data has it, in which seat 0 speaks first.
   * @param {Omit<AuctionView, "hand">} data */
  static from({ bids, specials = [], rules, score }) {
    const auction = new Auction(LAST_SEAT, new HouseRules(rules), score);
    return Object.assign(auction, { bids: [...bids], specials: [...specials] });
  }

  /** An offer as a link writes it. @param {Offer} offer */
  static write({ bid, special }) {
    if (special) return special;
    return bid ? String(bid) : "pass";
  }

  /** "pass", "31", "two marks" or "Plunge". @param {Offer} offer */
  static spoken({ bid, special }) {
    return special ? Words.capital(special) : Words.bid(bid);
  }

  /** @returns {Offer[]} */
  get turns() {
    return this.bids.map((bid, place) => ({ bid, special: this.specials[place] ?? "" }));
  }

  /** That of the standing bid. */
  get special() {
    return this.specials[this.bids.indexOf(this.bid)] ?? "";
  }

  /** The auction as it stands for whoever speaks after some turns. @param {number[]} bids */
  after(bids) {
    const standing = Math.max(0, ...bids);
    const turn = bids.length + 1;
    const partner = standing > 0 && bids.length - bids.indexOf(standing) === 2;
    const forced = this.rules.isForced && turn === RULES.seats.length && !standing;
    return { standing, partner, forced, turn, score: Score.seenFrom(this.score, this.seatOf(bids.length)) };
  }

  get situation() {
    return this.after(this.bids);
  }

  /** The standing bid, or 0. */
  get bid() {
    return Math.max(0, ...this.bids);
  }

  get bidder() {
    return this.seatOf(this.bids.indexOf(this.bid));
  }

  get isOver() {
    return this.bids.length === RULES.seats.length;
  }

  /** Who speaks next, and after that who names trump. @returns {Seat} */
  get turn() {
    return this.isOver ? Terms.namer(this.bidder, this.special) : this.seatOf(this.bids.length);
  }

  /** @param {number} place in the order of speaking */
  seatOf(place) {
    return (this.shaker + 1 + place) % 4;
  }

  /** @param {Seat} seat */
  placeOf(seat) {
    return (seat + 3 - this.shaker) % 4;
  }

  /** All that the next to speak may say. @param {Mask} hand @returns {Offer[]} */
  offers(hand) {
    if (this.isOver) return [];
    const higher = EVERY_BID.filter((bid) => bid > this.bid);
    const highest = highestPlainBid(this.bid, this.rules);
    /** @type {Offer[]} */
    const offers = higher.filter((bid) => bid <= highest).map((bid) => ({ bid }));
    if (!this.situation.forced) offers.unshift({ bid: 0 });
    const doublesHeld = Tiles.size(hand & RULES.calls.doubles.trumps);
    for (const { special, marks, doubles } of this.rules.onDoubles) {
      // Over a high bid it has to go above its usual price.
      const bid = higher.find((one) => one >= marks * RULES.mark);
      if (bid && doublesHeld >= doubles) offers.push({ bid, special });
    }
    return offers;
  }

  /** The offer that a link means. A Splash or a Plunge has only one price at any turn.
   * @param {string} text @returns {Offer} */
  read(text) {
    const special = ON_DOUBLES.find((name) => name === text.toLowerCase());
    if (!special) return { bid: Notation.bid(text.toLowerCase()) };
    return this.offers(Tiles.ALL).find((offer) => offer.special === special) ?? { bid: 0, special };
  }

  /** @param {Offer} offer @param {Mask} hand */
  say({ bid, special = "" }, hand) {
    const isLegal = this.offers(hand).some((offer) => offer.bid === bid && (offer.special ?? "") === special);
    if (!isLegal) throw new Refusal(`“${special || Words.bid(bid)}” is not a legal bid there.`);
    this.specials[this.bids.length] = special;
    this.bids.push(bid);
  }

  /** The contracts that may be named for the standing bid. @returns {Call[]} */
  get calls() {
    return this.callsAt(this.bid, this.special);
  }

  /** @param {number} bid @returns {Call[]} */
  callsAt(bid, special = "") {
    const { rules, bids } = this;
    const { barred } = rules;
    const plain = Object.values(RULES.calls).filter(({ name }) => !barred.includes(name));
    if (special) return plain;
    const isLeftToShaker = bids.length >= 3 && bids.slice(0, 3).every((said) => said === 0);
    const mayBeLow = isLeftToShaker || rules.value("nel-o-only-when-forced") === "no";
    /** @param {Call} call */
    const isAllowed = ({ aim }) => {
      if (aim === "points") return true;
      if (aim === "lose_all" && !mayBeLow) return false;
      return bid >= RULES.mark;
    };
    const specials = rules.contracts.map((name) => RULES.specials[name]);
    return [...plain, ...specials.filter(isAllowed)];
  }

  /** @param {Call} call */
  terms(call) {
    if (!this.isOver || !this.bid) throw new Refusal("Trump is named only after the auction is won.");
    if (!this.calls.includes(call)) throw new Refusal(`${Words.capital(call.spoken)} cannot be named there.`);
    const { bid, bidder, special, rules } = this;
    return new Terms({ call, bid, bidder, special, leadsTrump: rules.meets("first-lead=trump") });
  }
}
