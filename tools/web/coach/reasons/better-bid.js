import { Advice } from "../../bidding/advice.js";
import { Sum } from "../../bidding/sums.js";
import { Verdict } from "../../bidding/verdict.js";
import { RULES } from "../../data/rules.js";
import { BidJudge } from "../../engine/bid-judge.js";
import { Bidder } from "../../engine/bidder.js";
import { Auction } from "../../game/auction.js";
import { callNamed } from "../../game/calls.js";
import { Words } from "../../game/words.js";
import { handFact } from "./hand-facts.js";

/** @import { Plan } from "../../engine/bid-judge.js" */

const NO_CAUSE = "It does better in computer play, though nothing in the hand explains why.";

/** Gives one reason for a bid or a call: the rule of nine, or else what its sum misses. */
export const BetterBid = {
  /** "Pass.", "Bid 31 and name fives." or "Name fives." @param {AuctionView} turn @param {Plan} plan */
  order(turn, { bid, call, special }) {
    const { spoken } = callNamed(call);
    if (Auction.from(turn).isOver) return `Name ${spoken}.`;
    if (!bid) return "Pass.";
    return special ? `Bid a ${Auction.spoken({ bid, special })}.` : `Bid ${Words.bid(bid)} and name ${spoken}.`;
  },

  /** Why the site's own plan is the one. @param {AuctionView} turn @param {Plan} plan */
  advise(turn, plan) {
    const auction = Auction.from(turn);
    const rules = Bidder.byTheRule(turn);
    if (auction.isOver && auction.special) return "It suits your tiles best, with your partner’s doubles to help.";
    if (BidJudge.isSame(plan, rules)) return byTheRule(turn.hand, auction);
    const missed = handFact(turn.hand, auction.situation, plan, rules);
    return missed ? `The sum misses that ${missed}.` : NO_CAUSE;
  },

  /** Why that plan beats the reader's. @param {AuctionView} turn @param {Plan} better @param {Plan} worse */
  explain(turn, better, worse) {
    const auction = Auction.from(turn);
    const isRules = BidJudge.isSame(better, Bidder.byTheRule(turn)) && !auction.special;
    const isStraight = !worse.special && worse.call in RULES.calls;
    const fromRule = isRules && isStraight && againstTheRule(turn.hand, auction, better, worse);
    const fact = handFact(turn.hand, auction.situation, better, worse);
    const reason = fromRule || (fact ? `${Words.capital(fact)}.` : NO_CAUSE);
    return { topic: topicOf(auction, better, worse), reason };
  },
};

/** @param {Mask} hand @param {Auction} auction */
function byTheRule(hand, auction) {
  if (!auction.isOver) return Verdict.of(hand, auction.situation, auction.calls).reason;
  const [{ laydown, isForMarks, total }] = Sum.all(hand, auction.calls);
  if (laydown) return "That way you cannot lose a trick.";
  return isForMarks ? "That way you should take every trick." : `It gives your best total, which is ${total}.`;
}

/** What the rule has against the reader's plan, if that tells the two apart.
 * @param {Mask} hand @param {Auction} auction @param {Plan} better @param {Plan} worse */
function againstTheRule(hand, auction, better, worse) {
  const best = new Sum(hand, callNamed(better.call));
  if (auction.isOver) {
    const named = new Sum(hand, callNamed(worse.call));
    if (!named.canBeNamed || named.total >= best.total) return "";
    return `Your tiles add up to ${best.total} at ${best.call.spoken}, and only to ${named.total} at ${named.call.spoken}.`;
  }
  if (better.bid && worse.bid > better.bid) {
    if (worse.bid >= RULES.mark) return "";
    const spare = Words.counted(RULES.bids[worse.bid].budget, "point");
    return `A bid of ${worse.bid} scores no more than ${better.bid}, and can afford to lose only ${spare}.`;
  }
  if (!worse.bid && better.bid < RULES.mark && !auction.situation.partner) {
    const total = Advice.total(best, auction.situation);
    return `Your total is ${total}, which allows a bid of up to ${Words.bid(Advice.limit(best, auction.situation))}.`;
  }
  return byTheRule(hand, auction);
}

/** The part of the book that the reader needs. @param {Auction} auction @param {Plan} better @param {Plan} worse */
function topicOf(auction, better, worse) {
  const bids = [better, worse].filter(({ bid }) => bid > 0);
  const calls = bids.map(({ call }) => callNamed(call));
  if (bids.some(({ special }) => special)) return "plunge";
  if (calls.some(({ aim }) => aim === "lose_all")) return "nel-o";
  if (calls.some(({ aim }) => aim === "win_all")) return "sevens";
  if (auction.isOver) return calls.every(({ trumps }) => trumps) ? "sizing" : "follow-me";
  if (bids.some(({ bid }) => bid > RULES.mark)) return "two-marks";
  if (bids.length === 1) return auction.bid ? "competing" : "sizing";
  return better.bid > worse.bid ? "seat" : "budget";
}
