import { Verdict } from "../bidding/verdict.js";
import { RULES } from "../data/rules.js";
import { Auction } from "../game/auction.js";
import { Layouts } from "../game/layouts.js";
import { Random } from "../game/random.js";
import { Score } from "../game/score.js";
import { Terms } from "../game/terms.js";
import { BID_CLASSES, classOfBid } from "./bid-classes.js";
import { Clues } from "./clues.js";
import { ContractTables } from "./contract-tables.js";
import { Contracts } from "./contracts.js";
import { HiddenDeals } from "./hidden-deals.js";
import { worthOf } from "./stakes.js";

/** What the hand is worth to this side, whether it won or lost, and whether the bid was this seat's.
 * @typedef {{ worth: number, isWon: boolean, isLost: boolean, isTaken: boolean, line?: Line }} Outcome
 *
 * A contract and its play, with this seat as seat 0.
 * @typedef {{ call: string, bid: number, bidder: Seat, special?: string, leader: Seat, played: Tile[] }} Line */

const NOTHING = [0, 0, 0, 0];
/** A hand with no more weak spots than this is a Nel-O that anyone would bid. */
const LOW_HAND = 6;
/** The search for fitting deals eases once it has drawn so many for each that it kept, counting a head start as kept. */
const DRAWS_A_DEAL = 50;
const HEAD_START = 100;
/** How steeply it then eases. */
const EASING = 4;

/** Deals that fit an auction so far, and what one seat wins in them. Seats are in speaking order. */
export class AuctionDeals {
  /** @param {AuctionView} turn */
  constructor(turn, seed = 0) {
    const { hand, bids, isUnheard = false } = turn;
    this.isUnheard = isUnheard;
    this.bids = bids;
    this.auction = Auction.from(turn);
    this.seat = this.auction.turn;
    this.calls = this.auction.callsAt(RULES.lowestBid);
    const heard = isUnheard ? [] : [...bids.keys()].filter((seat) => seat !== this.seat);
    this.clues = heard.map((seat) => this.clueFrom(seat));
    this.random = new Random(seed, hand);
    const layouts = new Layouts({ spent: NOTHING, barred: NOTHING }, this.seat, hand);
    const known = new Int32Array(4);
    known[this.seat] = hand;
    this.hidden = new HiddenDeals(layouts, known, [], this.random);
    /** Each is as likely as any other, so that results are plain counts. @type {Int32Array[]} */
    this.deals = [];
    /** Several of this seat's choices often end in the same contract. @type {Map<string, import("./contracts.js").Played & { call: Call }>} */
    this.played = new Map();
  }

  /** What one turn says of a hand. Where Nel-O is played, a bid in marks may as well be on low tiles as on high.
   * @param {Seat} seat @returns {import("./clues.js").Clue} */
  clueFrom(seat) {
    const { bid, special } = this.auction.turns[seat];
    if (special) {
      const { doubles = 0 } = this.auction.rules.answer(special) ?? {};
      return (hands) => (Contracts.doublesIn(hands[seat]) >= doubles ? 1 : 0);
    }
    const said = { bid, situation: this.situation(this.bids, seat) };
    const byTheBook = Clues.fromTurns(NOTHING.map((_, other) => (other === seat ? said : undefined)));
    const [low] = this.lows(bid).map(ContractTables.of);
    if (!low) return byTheBook;
    return (hands) => {
      // Each weak spot beyond those of a sure Nel-O halves the chance of that bid.
      const asNelO = Math.min(1, 2 ** (LOW_HAND - low.weakSpots(hands[seat])));
      return byTheBook(hands) + asNelO;
    };
  }

  /** The forms of Nel-O that may be named for a bid. @param {number} bid */
  lows(bid) {
    return this.auction.callsAt(bid).filter(({ aim }) => aim === "lose_all");
  }

  /** What another seat would name. Those who speak after this one keep to the book.
   * @param {Mask} hand @param {Seat} bidder @param {number} bid @param {string} special */
  callOf(hand, bidder, bid, special) {
    const lows = bidder < this.seat && bid >= RULES.mark ? this.lows(bid) : [];
    const likely = special ? this.auction.callsAt(bid, special) : [Verdict.call(hand, this.calls), ...lows];
    if (likely.length === 1) return likely[0];
    const guesses = likely.map((call) => Contracts.guess(hand, { call, bid }));
    return likely[guesses.indexOf(Math.max(...guesses))];
  }

  /** The hands of one deal. @param {number} number */
  deal(number) {
    const { deals, hidden } = this;
    while (deals.length <= number) {
      hidden.draw();
      // Hands worth marks are rare, so the longer the search, the less it asks.
      const allowedDraws = DRAWS_A_DEAL * (deals.length + HEAD_START);
      const leniency = Math.max(1, hidden.drawn / allowedDraws) ** EASING;
      const fit = this.clues.reduce((weight, clue) => weight * clue(hidden.hands), 1);
      if (this.random.next() < leniency * fit) deals.push(hidden.hands.slice());
    }
    return deals[number];
  }

  /** @param {number[]} bids @param {Seat} seat */
  situation(bids, seat) {
    return this.auction.after(bids.slice(0, seat));
  }

  /** What each seat's turn says of its hand, from whoever names trump round.
   * @param {number[]} bids all four @param {Seat} namer @param {string} special */
  bidClasses(bids, namer, special) {
    if (this.isUnheard) return undefined;
    return bids.map((_, turns) => {
      const isNamersPartner = turns === 2;
      if (special && isNamersPartner) return BID_CLASSES.doubles;
      const seat = (namer + turns) % 4;
      return classOfBid(bids[seat], this.situation(bids, seat));
    });
  }

  /** All four turns, with those after this seat's bid by the book. @param {Int32Array} hands @param {number} said */
  finishedBids(hands, said) {
    if (this.auction.isOver) return this.bids;
    const bids = [...this.bids, said];
    for (let seat = bids.length; seat < hands.length; seat++) {
      bids.push(Verdict.bid(hands[seat], this.situation(bids, seat), this.calls));
    }
    return bids;
  }

  /** One deal played to its end, with the rest of the auction bid by the book.
   * @param {number} number @param {number} said this seat's bid @param {Call} named its call, if it comes to name one
   * @param {string} onDoubles whether its bid is a Splash or a Plunge @returns {Outcome} */
  outcome(number, said, named, onDoubles = "") {
    const hands = this.deal(number);
    const { auction } = this;
    const bids = this.finishedBids(hands, said);
    const bid = Math.max(...bids);
    if (!bid) return { worth: 0, isWon: false, isLost: false, isTaken: false };
    const bidder = bids.indexOf(bid);
    const special = bidder === this.bids.length ? onDoubles : (auction.turns[bidder]?.special ?? "");
    const namer = Terms.namer(bidder, special);
    const isTaken = auction.isOver || bidder === this.seat;
    const isNamed = isTaken && namer === this.seat;
    const bidClasses = this.bidClasses(bids, namer, special);
    const key = String([number, namer, bid, bidClasses, isNamed && named.name]);
    const score = Score.seenFrom(auction.score, this.seat);
    let played = this.played.get(key);
    if (!played) {
      const call = isNamed ? named : this.callOf(hands[namer], bidder, bid, special);
      played = { call, ...Contracts.play(hands, namer, { call, bid, bidClasses }, Score.isInPoints(score)) };
      this.played.set(key, played);
    }
    const fromHere = (/** @type {Seat} */ seat) => (seat + 4 - this.seat) % 4;
    const contract = { call: played.call.name, bid, special, bidder: fromHere(bidder), leader: fromHere(namer) };
    const isOurBid = bidder % 2 === this.seat % 2;
    const result = { bidders: isOurBid ? 0 : 1, bid, made: played.made, taken: special ? null : played.taken };
    const isWon = isOurBid ? played.made : !played.made;
    return {
      worth: worthOf(result, score),
      isWon,
      isLost: !isWon,
      isTaken,
      line: { ...contract, played: played.played },
    };
  }
}
