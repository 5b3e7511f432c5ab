import { Verdict } from "../bidding/verdict.js";
import { RULES } from "../data/rules.js";
import { Auction } from "../game/auction.js";
import { callNamed } from "../game/calls.js";
import { AuctionDeals } from "./auction-deals.js";
import { Contracts } from "./contracts.js";
import { Tally } from "./tally.js";
import { NETWORK } from "./trained-network.js";

/** @import { Offer } from "../game/auction.js" */

/**
 * A bid, and the call that goes with it. The call does not matter to a pass, which is 0, nor to a Splash or a Plunge.
 * @typedef {{ bid: number, call: string, special?: string }} Plan
 *
 * @typedef {object} Measured
 * @property {number} worth the marks that this side gains in a hand less those it loses, weighed by the score if any
 * @property {number} chance that this side wins the hand
 * @property {number} lost that it loses; in the rest, nobody bids
 * @property {number} taken how often the bid stands
 * @property {number} made how often it is made when it does
 * @property {number[]} gapErrors by place in the list of choices, the standard error of the gap in worth to that one
 *
 * @typedef {{ choices: (Plan & Measured)[], deals: number }} Ranking the first choice is the best
 *
 * @typedef {object} Settings
 * @property {number} [seed]
 * @property {number} [effort] in positions, as for a play
 * @property {Plan[]} [kept] to be tried to the end, however far they fall behind
 */

const EFFORT = 40_000;
const LOOK_EVERY = 40;
const FEWEST_DEALS = 200;
const FEWEST_WHEN_CRAWLING = 16;
const MOST_DEALS = 6000;
/** A plan is dropped once it is so many standard errors behind the leader. */
const ERRORS_BEHIND = 2.5;
/** The bids worth trying, beside the lowest: the top of each step of the loss budget, and then every bid in marks. */
const STEPS = [31, 35, 36, 41];
/** Beside the book's call, so many are tried at each bid, if they look within so much of the best. */
const CALLS_TRIED = 2;
const NEAR = 0.15;

/** @param {Plan} one @param {Plan} other */
function isSame(one, other) {
  if (Auction.write(one) !== Auction.write(other)) return false;
  const callMatters = one.bid > 0 && !one.special;
  return !callMatters || one.call === other.call;
}

/** The first of each. @param {Plan[]} plans */
const distinct = (plans) => plans.filter((plan, at) => plans.findIndex((other) => isSame(plan, other)) === at);

/** The judge before the first lead. It plays each plan out in the same deals, and drops those that fall behind. */
export const BidJudge = {
  isSame,
  race,

  /** Plays each of some plans out to the end. @param {AuctionView} turn @param {Plan[]} plans @param {Settings} settings */
  compare: (turn, plans, settings = {}) => race(turn, plans, { ...settings, kept: plans }),

  /** What to bid, with passing as one of the choices. @param {AuctionView} turn @param {Settings} settings */
  bids(turn, settings = {}) {
    const offers = Auction.from(turn).offers(turn.hand);
    const lowest = offers.find(({ bid }) => bid > 0)?.bid;
    const likely = offers.filter(({ bid }) => !bid || bid === lowest || bid >= RULES.mark || STEPS.includes(bid));
    const plans = likely.flatMap((offer) => BidJudge.plans(turn, offer));
    return race(turn, plans, settings);
  },

  /** What to name, once the auction is won. @param {AuctionView} turn @param {Settings} settings */
  calls(turn, settings = {}) {
    const { bid, calls } = Auction.from(turn);
    const plans = calls.map(({ name }) => ({ bid, call: name }));
    return race(turn, plans, settings);
  },

  /** A bid with each of the calls that might be best for it. @param {AuctionView} turn @param {Offer} offer @returns {Plan[]} */
  plans(turn, { bid, special }) {
    const calls = Auction.from(turn).callsAt(bid);
    const books = Verdict.call(turn.hand, calls);
    if (special) return [{ bid, call: books.name, special }];
    if (!bid) return [{ bid, call: books.name }];
    const guesses = calls.map((call) => ({ call, guess: Contracts.guess(turn.hand, { call, bid }) }));
    guesses.sort((a, b) => b.guess - a.guess);
    const likely = guesses.slice(0, CALLS_TRIED).filter(({ guess }) => guess > guesses[0].guess - NEAR);
    const tried = new Set([books, ...likely.map(({ call }) => call)]);
    return [...tried].map(({ name }) => ({ bid, call: name }));
  },
};

/** @param {AuctionView} turn @param {Plan[]} likely @param {Settings} settings @returns {Ranking} */
function race(turn, likely, { seed = 0, effort = EFFORT, kept = [] }) {
  const plans = distinct([...kept, ...likely]);
  const auctionDeals = new AuctionDeals(turn, seed);
  const tally = new Tally(plans.length);
  const limit = NETWORK.work + effort;
  const counts = plans.map(() => ({ won: 0, lost: 0, taken: 0, made: 0 }));
  let running = [...plans.keys()];
  for (let deals = 1; deals <= MOST_DEALS; deals++) {
    tally.weights.push(1);
    for (const at of running) {
      const { bid, call, special } = plans[at];
      const { worth, isWon, isLost, isTaken } = auctionDeals.outcome(deals - 1, bid, callNamed(call), special);
      tally.wins[at].push(worth);
      if (isWon) counts[at].won++;
      if (isLost) counts[at].lost++;
      if (isTaken) counts[at].taken++;
      if (isTaken && isWon) counts[at].made++;
    }
    // A device that crawls cannot afford the usual fewest deals.
    const isSpent = NETWORK.cost > 1 && NETWORK.work >= limit && deals >= FEWEST_WHEN_CRAWLING;
    if (isSpent) break;
    if (deals % LOOK_EVERY !== 0) continue;
    const leader = tally.leader(running);
    running = running.filter((at) => {
      const { mean, error } = tally.measure(at, leader);
      return mean + ERRORS_BEHIND * error > 0 || kept.some((plan) => isSame(plan, plans[at]));
    });
    if (deals >= FEWEST_DEALS && (running.length === 1 || NETWORK.work >= limit)) break;
  }
  const leader = tally.leader(running);
  const { mean: level } = tally.measure(leader);
  const gaps = plans.map((_, at) => tally.measure(at, leader).mean);
  const others = [...plans.keys()].filter((at) => at !== leader).sort((a, b) => gaps[b] - gaps[a]);
  const ranked = [leader, ...others];
  const choices = ranked.map((at) => {
    const { won, lost, taken, made } = counts[at];
    const deals = tally.wins[at].length;
    return {
      ...plans[at],
      worth: level + gaps[at],
      chance: won / deals,
      lost: lost / deals,
      taken: taken / deals,
      made: taken > 0 ? made / taken : 0,
      gapErrors: ranked.map((other) => (other === at ? 0 : tally.measure(at, other).error)),
    };
  });
  return { choices, deals: tally.weights.length };
}
