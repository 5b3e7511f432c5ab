import { Advice } from "../bidding/advice.js";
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

/** A seat about to speak: its tiles, and the turns before its own. @typedef {{ hand: Mask, bids: number[], forced?: boolean }} Turn */

const NOTHING = [0, 0, 0, 0];
const UNHEARD = NOTHING.map(() => SIGNS.unknown);

/** The judge before the first lead: what a hand wins if it takes the bid, and if it passes. Seats are in speaking order. */
export class Prospects {
  /** @param {Turn} turn @param {number} games */
  constructor({ hand, bids, forced = false }, games, seed = 0) {
    this.bids = bids;
    this.forced = forced;
    this.seat = bids.length;
    const clue = Beliefs.fromTurns(bids.map((bid, seat) => ({ bid, situation: this.situation(bids, seat) })));
    const [layouts, random] = [
      new Layouts({ spent: NOTHING, barred: NOTHING }, this.seat, hand),
      new Random(seed, hand),
    ];
    const imagination = new Imagination(
      layouts,
      Int32Array.from(NOTHING, (_, seat) => (seat === this.seat ? hand : 0)),
      [],
      random,
    );
    /** Each is as likely as any other, so that results are plain counts. @type {Int32Array[]} */
    this.deals = [];
    while (this.deals.length < games) {
      imagination.draw();
      // Hands worth marks are rare, so the longer the search, the less it asks.
      const patience = Math.max(1, imagination.drawn / (50 * games)) ** 4;
      if (random.next() < patience * clue(imagination.hands)) this.deals.push(imagination.hands.slice());
    }
  }

  /** @param {number[]} bids @param {Seat} seat */
  situation(bids, seat) {
    return Auction.situation(bids.slice(0, seat), this.forced);
  }

  /** In how many deals the bid is made, if nobody tops it. @param {Call} call @param {number} bid */
  made(call, bid) {
    return this.deals.filter((hands) => isMade(hands, this.seat, call, bid)).length;
  }

  /** After a pass, with the rest of the auction bid by the book: the deals that this side wins, and those that nobody bids. */
  passed() {
    const counts = { won: 0, shaken: 0 };
    for (const hands of this.deals) {
      const bids = [...this.bids, 0];
      while (bids.length < 4)
        bids.push(Advice.of(Weighing.all(hands[bids.length])[0], this.situation(bids, bids.length)).bid);
      const bid = Math.max(...bids);
      const bidder = bids.indexOf(bid);
      const signs = bids.map((_, turns) =>
        signOf(bids[(bidder + turns) % 4], this.situation(bids, (bidder + turns) % 4)),
      );
      if (!bid) counts.shaken++;
      else if (
        isMade(hands, bidder, Weighing.all(hands[bidder])[0].call, bid, signs) ===
        (bidder % 2 === this.seat % 2)
      )
        counts.won++;
    }
    return counts;
  }
}

/** Plays one deal, with each seat seeing only its own tiles.
 * @param {Int32Array} hands @param {Seat} bidder @param {Call} call @param {number} bid @param {number[]} signs */
export function isMade(hands, bidder, call, bid, signs = UNHEARD) {
  if (RULES.calls[call.name] && new Weighing(hands[bidder], call).laydown) return true;
  const fromBidder = hands.map((_, turns) => hands[(bidder + turns) % 4]);
  return NETWORK.playOut(new Packed(Ranks.of(call), bid, signs), fromBidder).isWonBy(0);
}
