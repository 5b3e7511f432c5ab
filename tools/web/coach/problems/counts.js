import { RULES } from "../../data/rules.js";
import { AuctionDeals } from "../../engine/auction-deals.js";
import { BidJudge } from "../../engine/bid-judge.js";
import { Clues } from "../../engine/clues.js";
import { HiddenDeals } from "../../engine/hidden-deals.js";
import { Judge } from "../../engine/judge.js";
import { SeatView } from "../../engine/seat-view.js";
import { NETWORK } from "../../engine/trained-network.js";
import { Notation } from "../../game/notation.js";
import { Random } from "../../game/random.js";
import { Tiles } from "../../game/tiles.js";

/**
 * One seat's choice of a bid, a call or a tile.
 * @typedef {object} Problem
 * @property {Seat} shaker with the reader as seat 0
 * @property {number[]} bids so far, from the shaker's left, with 0 for a pass
 * @property {string} call empty until trump is named
 * @property {Tile[]} played
 * @property {Mask} hand what the reader still holds
 * @property {Record<string, number>} won games, by choice
 * @property {number} shaken games that nobody bids after a pass
 * @property {string[]} answers
 */

/** By choice, best first: the side's chance, with a hand that is shaken again as half a win. @typedef {[string, number][]} Standing */

/** As in games_won.py. */
const GAMES = 1000;
/** The games are drawn from so many weighed deals, or from all that there are. */
const POOL = 4 * GAMES;

/** @param {Problem} problem */
const viewOf = ({ hand, call, bids, played }) => ({ hand, call, bid: Math.max(...bids), bids, played });
/** @param {Problem} problem */
const isBidding = ({ bids }) => bids.length < RULES.seats.length;
/** @param {Standing} chances */
const ranked = (chances) => chances.sort((a, b) => b[1] - a[1]);

/** What the judge makes of a problem, and the games that the page reports. */
export const Counts = {
  GAMES,

  /** Every call is weighed, not only those offered. @param {Problem} problem
   * @param {{ seed?: number, effort?: number }} settings @returns {Standing} */
  judged(problem, settings = {}) {
    if (problem.call) {
      const { choices } = Judge.weigh(viewOf(problem), settings);
      return ranked(choices.map(({ tile, chance }) => [Tiles.name(tile), chance]));
    }
    if (!isBidding(problem)) {
      return ranked(Judge.calls(problem, settings).choices.map(({ call, chance }) => [call, chance]));
    }
    const only = Object.keys(problem.won).flatMap((bid) => BidJudge.plans(problem, { bid: Notation.bid(bid) }));
    const { choices } = BidJudge.compare(problem, only, settings);
    const best = choices.filter(({ bid }, at) => choices.findIndex((other) => other.bid === bid) === at);
    // A worth runs from a mark lost to a mark won, and a chance from 0 to 1.
    return ranked(best.map(({ bid, worth }) => [String(bid || "pass"), (1 + worth) / 2]));
  },

  /** @param {Problem} problem @returns {Standing} */
  recorded: ({ won, shaken }) =>
    ranked(
      Object.entries(won).map(([name, games]) => {
        const wins = name === "pass" ? games + shaken / 2 : games;
        return [name, wins / GAMES];
      }),
    ),

  /** How far the worst of the answers is ahead of every other choice, and behind the best.
   * @param {Problem} problem @param {Standing} standing */
  margins({ answers }, standing) {
    const right = standing.filter(([name]) => answers.includes(name)).map(([, chance]) => chance);
    const wrong = standing.filter(([name]) => !answers.includes(name)).map(([, chance]) => chance);
    return { lead: Math.min(...right) - Math.max(...wrong), spread: Math.max(...right) - Math.min(...right) };
  },

  /** Plays each choice in the same deals. The judge's own figures are weighed and cut short, so they are no counts of games.
   * @param {Problem} problem @param {number} seed @returns {Problem} */
  played(problem, seed) {
    if (problem.call) return { ...problem, won: wonByTile(new SeatView(viewOf(problem)), seed) };
    const auctionDeals = new AuctionDeals(problem, seed);
    /** @param {{ bid: number, call: string }} plan */
    const outcomes = ({ bid, call }) =>
      Array.from({ length: GAMES }, (_, number) => auctionDeals.outcome(number, bid, Notation.contract(call)));
    /** @param {{ bid: number, call: string }} plan */
    const wins = (plan) => outcomes(plan).filter(({ isWon }) => isWon).length;
    const shaken = () => outcomes({ bid: 0, call: "doubles" }).filter(({ isWon, isLost }) => !isWon && !isLost).length;
    /** @param {string} name */
    const plans = (name) =>
      isBidding(problem)
        ? BidJudge.plans(problem, { bid: Notation.bid(name) })
        : [{ bid: Math.max(...problem.bids), call: name }];
    const won = Object.fromEntries(Object.keys(problem.won).map((name) => [name, Math.max(...plans(name).map(wins))]));
    return { ...problem, won, shaken: isBidding(problem) ? shaken() : 0 };
  },
};

/** Each deal is played as often as the judge thinks it likely. @param {SeatView} seatView @param {number} seed */
function wonByTile(seatView, seed) {
  const { layouts, known, legal, packed, seat, view } = seatView;
  const random = new Random(seed, view.hand, ...view.played);
  const hidden = new HiddenDeals(layouts, known, Clues.fromHand(seatView), random);
  const pool = [];
  while (!hidden.isSpent && pool.length < POOL) {
    const weight = hidden.draw();
    if (weight) pool.push({ weight, hands: hidden.hands.slice() });
  }
  const total = pool.reduce((sum, { weight }) => sum + weight, 0);
  const won = legal.map(() => 0);
  // The fraction of a game that one deal is owed carries over to the next, so that the games come to the full number.
  let due = random.next();
  for (const { weight, hands } of pool) {
    due += (GAMES * weight) / total;
    const times = Math.floor(due);
    due -= times;
    if (times === 0) continue;
    for (const [at, tile] of legal.entries()) {
      const after = packed.copy().play(tile);
      NETWORK.playOut(after, hands);
      if (after.isWonBy(seat)) won[at] += times;
    }
  }
  return Object.fromEntries(legal.map((tile, at) => [Tiles.name(tile), won[at]]));
}
