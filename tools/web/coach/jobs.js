import { RULES } from "../data/rules.js";
import { AuctionDeals } from "../engine/auction-deals.js";
import { Bidder } from "../engine/bidder.js";
import { GentlePlayer } from "../engine/gentle-player.js";
import { Judge } from "../engine/judge.js";
import { Deal } from "../game/deal.js";
import { HouseRules } from "../game/house-rules.js";
import { Grader } from "./grader.js";
import { hundredDeals } from "./hand-worth.js";
import { Hints } from "./hints.js";
import { Player } from "./player.js";
import { Puzzles } from "./problems/puzzles.js";

/** @import { Step } from "../game/deal.js" */
/**
 * Does one of the jobs, wherever that may be.
 * @typedef {<J extends keyof typeof Jobs>(job: J, asked: Parameters<typeof Jobs[J]>[0], signal?: AbortSignal)
 *   => Promise<ReturnType<typeof Jobs[J]>>} Think
 */

/** All that is asked of the judge, which works in the worker. Arguments and answers are plain data. */
export const Jobs = {
  /** A computer's move. @param {View} view */
  play: (view) => Player.choose(view),

  /** A computer's bid, or its call. @param {AuctionView} turn */
  decide: (turn) => Bidder.choose(turn),

  /** An opponent's move at the gentle table. @param {View} view */
  playGently: (view) => GentlePlayer.choose(view),

  /** A bid or a call at the gentle table, where the opponents keep to the rule but for special contracts.
   * @param {AuctionView} turn */
  decideGently(turn) {
    const { contracts, onDoubles } = new HouseRules(turn.rules);
    if (contracts.length + onDoubles.length === 0) return Bidder.byTheRule(turn);
    const plan = Bidder.choose(turn);
    const isSpecial = plan.special || !(plan.call in RULES.calls) || turn.specials?.some(Boolean);
    return isSpecial ? plan : Bidder.byTheRule(turn);
  },

  /** Each choice's chance. @param {View} view */
  weigh(view) {
    const { choices, deals, isLaydown } = Player.weigh(view);
    return { choices, deals, isLaydown };
  },

  rulesPlan: Bidder.byTheRule,
  hintTile: (/** @type {View} */ view) => Hints.tile(view),
  hintPlan: Hints.plan,
  contrastPlans: Hints.contrastPlans,
  compare: Hints.compare,
  why: Hints.why,

  /** @param {{ settings: Record<string, string>, step: Step }} asked the settings are those of a deal's link */
  grade: ({ settings, step }) => Grader.grade(Deal.read(settings), step),

  /** A remembered hand, stopped at one of the reader's steps, with tiles for the other three that fit it.
   * @param {{ settings: Record<string, string>, step: Step }} asked @returns {Mask[]} */
  fillIn({ settings, step }) {
    const deal = Deal.read(settings).before(step);
    const [hands, first] = deal.terms
      ? [Judge.guessDeal(deal.view()), deal.terms.namer]
      : [new AuctionDeals(deal.auctionView).deal(0), deal.auction.seatOf(0)];
    return RULES.seats.map((_, seat) => hands[(seat + 4 - first) % 4]);
  },

  hundred: hundredDeals,
  findPuzzle: Puzzles.find,
  puzzleFromPlay: Puzzles.fromPlay,
  solvers: Puzzles.solvers,
};
