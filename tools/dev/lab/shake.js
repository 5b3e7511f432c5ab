import { Sum } from "../../web/bidding/sums.js";
import { Contracts } from "../../web/engine/contracts.js";
import { Auction } from "../../web/game/auction.js";
import { callNamed } from "../../web/game/calls.js";
import { Scorecard } from "../../web/game/scorecard.js";
import { Tiles } from "../../web/game/tiles.js";

/** @import { Random } from "../../web/game/random.js" */
/** Gives a bid, to be played at the rule's call, or else a bid with a call of its own.
 * @typedef {(hand: Sum, situation: import("../../web/bidding/advice.js").Situation, bids: number[])
 *   => number | import("../../web/engine/bid-judge.js").Plan} Speaker */

/** One deal, which remembers each contract that has been played in it. */
export class Shake {
  /** @param {Random} random */
  constructor(random) {
    this.hands = random.deal().map(Tiles.mask);
    this.sums = this.hands.map((hand) => Sum.all(hand)[0]);
    /** @type {Map<string, import("../../web/engine/contracts.js").Played>} */
    this.played = new Map();
  }

  /** Null if all pass. @param {Speaker[]} speakers by side @param {Seat} shaker @param {GameScore} [score] */
  result(speakers, shaker, score, countsPoints = false) {
    const auction = new Auction(shaker, undefined, score);
    const calls = this.sums.map(({ call }) => call);
    while (!auction.isOver) {
      const { turn, situation, bids } = auction;
      const said = speakers[turn % 2](this.sums[turn], situation, [...bids]);
      bids.push(typeof said === "number" ? said : said.bid);
      if (typeof said !== "number") calls[turn] = callNamed(said.call);
    }
    const { bid, bidder } = auction;
    if (!bid) return null;
    const call = calls[bidder];
    const key = `${bidder} ${bid} ${call.name}`;
    const played = this.played.get(key) ?? Contracts.play(this.hands, bidder, { call, bid }, countsPoints);
    this.played.set(key, played);
    return { bidders: bidder % 2, bid, made: played.made, taken: played.taken };
  }

  /** The marks that one bidder gains on another, taking each side in turn. @param {Speaker} one @param {Speaker} other */
  gain(one, other) {
    return (this.marks([one, other]) - this.marks([other, one])) / 2;
  }

  /** The marks that side 0 wins less those that it loses, when it speaks first. @param {Speaker[]} speakers by side */
  marks(speakers) {
    const result = this.result(speakers, 3);
    if (!result) return 0;
    const [ours, theirs] = Scorecard.score(result, "marks");
    return ours - theirs;
  }
}
