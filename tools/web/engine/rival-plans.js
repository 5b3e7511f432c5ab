import { Sum } from "../bidding/sums.js";
import { RULES } from "../data/rules.js";
import { Auction } from "../game/auction.js";
import { Contracts } from "./contracts.js";

/** @import { Plan } from "./bid-judge.js" */

// Playing a plan out is slow, so the network's first impression picks the few that might beat the rule of nine.
// Each number here is a chance of making the bid, at a glance.

/** Below this, a special contract is not tried. */
const HOPE = 0.25;
/** About what the lowest bid needs: to open, to top partner, and to top an opponent's 30, with more for each point. */
const NEEDED = { toOpen: 0.52, overPartner: 0.6, overOpponent: 0.34, aPoint: 0.024 };
/** Within so much of that, both bidding and passing are tried. */
const DOUBT = 0.1;
const FOR_TWO_MARKS = 0.62;
/** Bids that shut the opponents out, highest first. */
const JUMPS = [
  { bid: 36, needs: 0.7 },
  { bid: 35, needs: 0.64 },
  { bid: 31, needs: 0.48 },
];
/** Once the auction is won, so many calls are tried, if they look within so much of the best. */
const CALLS = { most: 3, near: 0.15 };

/** The plans worth playing out at one turn. @param {AuctionView} turn @returns {Plan[]} */
export function rivalPlans(turn) {
  const auction = Auction.from(turn);
  const { hand } = turn;
  if (Sum.all(hand, auction.calls)[0].laydown && !auction.special) return [];
  if (auction.isOver) return rivalCalls(hand, auction);
  return [...straightBids(hand, auction), ...specialBids(hand, auction)];
}

/** Best first. @param {Mask} hand @param {number} bid @param {Call[]} calls */
function glance(hand, bid, calls) {
  const plans = calls.map((call) => ({ bid, call: call.name, chance: Contracts.guess(hand, { call, bid }) }));
  return plans.sort((a, b) => b.chance - a.chance);
}

/** @param {Mask} hand @param {Auction} auction */
function rivalCalls(hand, { bid, calls, special }) {
  const plans = glance(hand, bid, calls);
  // The network cannot glance at the doubles that partner has promised.
  if (special) return plans;
  return plans.slice(0, CALLS.most).filter(({ chance }) => chance > plans[0].chance - CALLS.near);
}

/** @param {Mask} hand @param {Auction} auction @returns {Plan[]} */
function straightBids(hand, auction) {
  const { standing, partner, forced, turn } = auction.situation;
  const [least] = RULES.legalBids[standing];
  if (!least) return [];
  const nameable = Sum.all(hand, auction.calls).filter(({ canBeNamed }) => canBeNamed);
  const calls = nameable.map(({ call }) => call);
  const bestAt = (/** @type {number} */ bid) => glance(hand, bid, calls)[0];
  const lowest = bestAt(least);
  const needed = neededOver(standing, partner);
  const plans = [];
  if (!forced && lowest.chance < needed + DOUBT) plans.push({ ...lowest, bid: 0 });
  if (forced || lowest.chance > needed - DOUBT) plans.push(lowest);
  const othersFollow = turn < RULES.seats.length;
  const jump = othersFollow && JUMPS.find(({ bid, needs }) => bid > least && bestAt(bid).chance > needs);
  if (jump) plans.push(bestAt(jump.bid));
  const twoMarks = bestAt(RULES.openingCap);
  if (least < RULES.openingCap && twoMarks.chance > FOR_TWO_MARKS) plans.push(twoMarks);
  return plans;
}

/** @param {number} standing @param {boolean} isPartners */
function neededOver(standing, isPartners) {
  if (!standing) return NEEDED.toOpen;
  if (isPartners) return NEEDED.overPartner;
  return NEEDED.overOpponent + NEEDED.aPoint * (Math.min(standing, RULES.mark) - RULES.lowestBid);
}

/** At the lowest bid, at one mark and at two, and any Splash or Plunge. @param {Mask} hand @param {Auction} auction @returns {Plan[]} */
function specialBids(hand, auction) {
  const offers = auction.offers(hand).filter(({ bid }) => bid > 0);
  return offers.flatMap(
    /** @returns {Plan[]} */ ({ bid, special }, at) => {
      if (special) return [{ bid, special, call: auction.calls[0].name }];
      const isWorthTrying = at === 0 || bid === RULES.mark || bid === RULES.openingCap;
      if (!isWorthTrying) return [];
      const specials = auction.callsAt(bid).filter((call) => !RULES.calls[call.name]);
      return glance(hand, bid, specials).filter(({ chance }) => chance > HOPE);
    },
  );
}
