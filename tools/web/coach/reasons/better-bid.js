import { Steps } from "../../bidding/steps.js";
import { Sum } from "../../bidding/sums.js";
import { RULES } from "../../data/rules.js";
import { ContractTables } from "../../engine/contract-tables.js";
import { Margins } from "../../engine/margins.js";
import { Auction } from "../../game/auction.js";
import { callNamed } from "../../game/calls.js";
import { Tiles } from "../../game/tiles.js";
import { Words } from "../../game/words.js";

/** @import { Measured, Plan } from "../../engine/bid-judge.js" */

/** @param {number} chance */
const games = (chance) => `${Margins.inHundred(chance)} deals of 100`;

/** @param {Plan} plan @returns {Call} */
const callOf = ({ call }) => callNamed(call);

/** What a hand has to offer one call. @param {Mask} hand @param {Call} call */
function holding(hand, call) {
  if (RULES.calls[call.name]) {
    const sum = new Sum(hand, call);
    if (sum.canBeNamed) return Steps.arithmetic(sum);
    return call.trumps ? `You held no ${call.spoken}.` : "You had too few bosses for follow me.";
  }
  const opening = `At ${Words.midSentence(call.spoken)}`;
  if (!call.suits.length) {
    const sevens = Tiles.list(hand).filter((tile) => RULES.tiles[tile].high + RULES.tiles[tile].low === 7);
    return `${opening} you had ${sevens.length || "none"} of the three tiles with seven pips.`;
  }
  const { catches, above, isLow } = ContractTables.of(call);
  const risky = Tiles.list(hand).filter((tile) => (isLow ? catches : above)[tile] & ~hand);
  const danger = isLow ? "could be made to take a trick" : "could be beaten";
  return `${opening} ${risky.length ? `the ${Tiles.listed(risky)}` : "none of your tiles"} ${danger}.`;
}

/** @param {number} bid */
const leeway = (bid) =>
  RULES.bids[bid].budget ? `can afford to lose ${Words.counted(RULES.bids[bid].budget, "point")}` : "needs every trick";

/** @param {Measured} pass */
const passing = ({ chance, lost }) =>
  chance + lost
    ? `If you pass, your side wins ${games(chance)} and loses ${Margins.inHundred(lost)}${chance + lost < 0.99 ? ", and the rest are shaken again" : ""}.`
    : "If you pass, the hand is thrown in and costs nothing.";

/** The topic of a plan that is not straight 42, or nothing. @param {Plan} plan */
const topicOf = (plan) =>
  plan.special ? "plunge" : { points: "", lose_all: "nel-o", win_all: "sevens" }[callOf(plan).aim];

/** @param {Plan & Measured} plan */
const making = ({ bid, made }) => `The hand makes ${Words.bid(bid)} in ${games(made)}.`;

/** @param {Mask} hand @param {Plan & Measured} plan */
function prospect(hand, plan) {
  const doubles = Tiles.size(hand & RULES.calls.doubles.trumps);
  const facts = plan.special
    ? `With your ${doubles} doubles, partner would have to name trump and lead.`
    : holding(hand, callOf(plan));
  return `${facts} ${making(plan)}`;
}

/** Says why one bid or call is better than another, from the hand and the judge's counts. */
export const BetterBid = {
  /** @param {Mask} hand @param {Auction} auction before the bid @param {Plan & Measured} own @param {Plan & Measured} best */
  bid(hand, auction, own, best) {
    const [said, better] = [own, best].map(Auction.spoken);
    if (said === better) return { topic: "", reason: "" };
    const { standing, partner, turn } = auction.situation;
    const [yours, strength] = [own, best].map((plan) => prospect(hand, plan));
    const odd = [best, own].find((plan) => plan.bid && topicOf(plan));
    if (odd && !(own.bid && best.bid && own.call === best.call && own.special === best.special)) {
      const [first, second] = [own, best].map((plan) => (plan.bid ? prospect(hand, plan) : passing(plan)));
      return { topic: topicOf(odd), reason: odd === best ? `${second} ${first}` : `${first} ${second}` };
    }
    if (!best.bid) {
      const topic = own.bid > RULES.mark ? "two-marks" : standing ? "competing" : "sizing";
      return { topic, reason: `${partner ? "Partner already had the bid. " : ""}${yours} ${passing(best)}` };
    }
    if (best.bid > Math.max(RULES.mark, own.bid) && best.made > 0.5) {
      const facts = odd ? making(best) : strength; // a special contract's facts are its dangers, which are no reason to raise
      return { topic: "two-marks", reason: `${facts} That is often enough to play for the higher stake.` };
    }
    if (!own.bid) {
      const isJump = best.bid > RULES.legalBids[standing][0] && turn < RULES.seats.length;
      const shutOut = isJump ? ` Going straight to ${better} makes you harder to top.` : "";
      return { topic: standing ? "competing" : "sizing", reason: `${strength} ${passing(own)}${shutOut}` };
    }
    if (own.bid < best.bid) {
      return { topic: "seat", reason: `A bid of ${said} is topped in ${games(1 - own.taken)}. ${strength}` };
    }
    if (own.bid > RULES.mark) return { topic: "two-marks", reason: `${yours} That is too few for such a stake.` };
    const room = `A bid of ${better} ${leeway(best.bid)}, but ${said} ${leeway(own.bid)}, and scores no more.`;
    const [more, fewer] = [best, own].map(({ made }) => Margins.inHundred(made));
    return {
      topic: "budget",
      reason: `${room} When your bid stands, this hand makes ${better} in ${more} of 100 hands, and ${said} in ${fewer}.`,
    };
  },

  /** @param {Mask} hand @param {Plan} own @param {Plan} best */
  call(hand, own, best) {
    if (own.call === best.call) return { topic: "", reason: "" };
    const named = callOf(own);
    const better = callOf(best);
    const topic = topicOf(best) || topicOf(own) || (named.trumps && better.trumps ? "sizing" : "follow-me");
    return { topic, reason: `${holding(hand, named)} ${holding(hand, better)}` };
  },
};
