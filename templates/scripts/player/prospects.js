import { Verdict } from "../bidding/verdict.js";
import { Weighing } from "../bidding/weigh.js";
import { RULES } from "../data/rules.js";
import { Auction } from "../game/auction.js";
import { Layouts } from "../game/layouts.js";
import { Random } from "../game/random.js";
import { Beliefs } from "./beliefs.js";
import { Imagination } from "./imagination.js";
import { NETWORK } from "./learned.js";
import { Packed } from "./packed.js";
import { Ranks } from "./ranks.js";
import { SIGNS, signOf } from "./signs.js";

/**
 * A seat about to bid, or to name trump.
 * @typedef {object} Turn
 * @property {Mask} hand
 * @property {number[]} bids the turns so far, with 0 for a pass: all four, if it is to name trump
 * @property {boolean} [forced]
 * @property {boolean} [isUnheard] whether the winning bid is all that is known of the auction
 *
 * @typedef {{ marks: number, isTaken: boolean }} Outcome the marks that this side gains or loses, and whether the bid was this seat's
 */

const NOTHING = [0, 0, 0, 0];
const UNHEARD = NOTHING.map(() => SIGNS.unknown);

/** Deals that fit an auction so far, and what one seat wins in them. Seats are in speaking order. */
export class Prospects {
  /** @param {Turn} turn */
  constructor({ hand, bids, forced = false, isUnheard = false }, seed = 0) {
    this.isUnheard = isUnheard;
    this.bids = bids;
    this.forced = forced;
    this.seat = bids.length < NOTHING.length ? bids.length : bids.indexOf(Math.max(...bids));
    this.clue = Beliefs.fromTurns(
      bids.map((bid, seat) =>
        seat === this.seat || isUnheard ? undefined : { bid, situation: this.situation(bids, seat) },
      ),
    );
    this.random = new Random(seed, hand);
    this.imagination = new Imagination(
      new Layouts({ spent: NOTHING, barred: NOTHING }, this.seat, hand),
      Int32Array.from(NOTHING, (_, seat) => (seat === this.seat ? hand : 0)),
      [],
      this.random,
    );
    /** Each is as likely as any other, so that results are plain counts. @type {Int32Array[]} */
    this.deals = [];
    /** Several of this seat's choices often end in the same contract. @type {Map<string, boolean>} */
    this.played = new Map();
  }

  /** The hands of one deal. @param {number} number */
  deal(number) {
    const { deals, imagination } = this;
    while (deals.length <= number) {
      imagination.draw();
      // Hands worth marks are rare, so the longer the search, the less it asks.
      const patience = Math.max(1, imagination.drawn / (50 * (deals.length + 100))) ** 4;
      if (this.random.next() < patience * this.clue(imagination.hands)) deals.push(imagination.hands.slice());
    }
    return deals[number];
  }

  /** @param {number[]} bids @param {Seat} seat */
  situation(bids, seat) {
    return Auction.situation(bids.slice(0, seat), this.forced);
  }

  /** What each seat's turn says of its hand, from the bidder round. @param {number[]} bids all four */
  signs(bids) {
    if (this.isUnheard) return UNHEARD;
    const bidder = bids.indexOf(Math.max(...bids));
    return bids.map((_, turns) => signOf(bids[(bidder + turns) % 4], this.situation(bids, (bidder + turns) % 4)));
  }

  /** One deal played to its end, with the rest of the auction bid by the book.
   * @param {number} number @param {number} said this seat's bid @param {Call} named its call, if the bid stands
   * @returns {Outcome} */
  outcome(number, said, named) {
    const hands = this.deal(number);
    const bids = [...this.bids, said].slice(0, hands.length);
    while (bids.length < hands.length) bids.push(Verdict.bid(hands[bids.length], this.situation(bids, bids.length)));
    const bid = Math.max(...bids);
    if (!bid) return { marks: 0, isTaken: false };
    const [bidder, signs] = [bids.indexOf(bid), this.signs(bids)];
    const isTaken = bidder === this.seat;
    const key = String([number, bidder, bid, signs, isTaken && named.name]);
    const made =
      this.played.get(key) ?? isMade(hands, bidder, isTaken ? named : Verdict.call(hands[bidder], bid), bid, signs);
    this.played.set(key, made);
    return { marks: RULES.bids[bid].marks * (made === (bidder % 2 === this.seat % 2) ? 1 : -1), isTaken };
  }

  /** In how many deals the bid is made, if nobody tops it. @param {Call} call @param {number} bid @param {number} games */
  made(call, bid, games) {
    return upTo(games).filter((number) => isMade(this.deal(number), this.seat, call, bid)).length;
  }

  /** After a pass: the deals that this side wins, and those that nobody bids. @param {number} games */
  passed(games) {
    const marks = upTo(games).map((number) => this.outcome(number, 0, RULES.calls.doubles).marks);
    return { won: marks.filter((gain) => gain > 0).length, shaken: marks.filter((gain) => !gain).length };
  }
}

/** @param {number} length */
const upTo = (length) => Array.from({ length }, (_, number) => number);

/** Plays one deal, with each seat seeing only its own tiles.
 * @param {Int32Array} hands @param {Seat} bidder @param {Call} call @param {number} bid @param {number[]} signs */
export function isMade(hands, bidder, call, bid, signs = UNHEARD) {
  if (RULES.calls[call.name] && new Weighing(hands[bidder], call).laydown) return true;
  const fromBidder = hands.map((_, turns) => hands[(bidder + turns) % 4]);
  return NETWORK.playOut(new Packed(Ranks.of(call), bid, signs), fromBidder).isWonBy(0);
}

/** The network's guess at a contract's chance, before any deal is played. @param {Mask} hand @param {Call} call @param {number} bid */
export function guessAt(hand, call, bid) {
  const best = NETWORK.consider(new Packed(Ranks.of(call), bid, UNHEARD), hand);
  return 1 / (1 + Math.exp(-NETWORK.merits[best]));
}
