import { Verdict } from "../bidding/verdict.js";
import { Auction } from "../game/auction.js";
import { BidJudge } from "./bid-judge.js";
import { rivalPlans } from "./rival-plans.js";

/** @import { Plan } from "./bid-judge.js" */

/** About as much thinking as a tile gets. */
const EFFORT = 14_000;
/** The judge overrules the rule only with a lead of so many marks a hand, and of so many standard errors. */
const CLEAR = { marks: 0.05, errors: 1.5 };

/** The site's one opinion on a bid or a call: the rule of nine, unless the judge clearly disagrees with it. */
export const Bidder = {
  /** The rule's bid with its call, or its call once the auction is won. @param {AuctionView} turn @returns {Plan} */
  byTheRule(turn) {
    const auction = Auction.from(turn);
    const bid = auction.isOver ? auction.bid : Verdict.bid(turn.hand, auction.situation, auction.calls);
    return { bid, call: Verdict.call(turn.hand, auction.calls).name };
  },

  /** @param {AuctionView} turn @returns {Plan} */
  choose(turn) {
    const rules = Bidder.byTheRule(turn);
    const rivals = rivalPlans(turn).filter((plan) => !BidJudge.isSame(plan, rules));
    if (!rivals.length) return rules;
    const { choices } = BidJudge.race(turn, [rules, ...rivals], { effort: EFFORT, kept: [rules] });
    const [best] = choices;
    const place = choices.findIndex((plan) => BidJudge.isSame(plan, rules));
    const lead = best.worth - choices[place].worth;
    if (lead < Math.max(CLEAR.marks, CLEAR.errors * best.gapErrors[place])) return rules;
    const { bid, call, special } = best;
    return special ? { bid, call, special } : { bid, call };
  },
};
