import { RULES } from "../data/rules.js";
import { Bidder } from "../player/bidder.js";
import { Gentle } from "../player/gentle.js";
import { Judge } from "../player/judge.js";
import { Motives } from "../player/motives.js";
import { Outlook } from "../player/outlook.js";
import { Prospects } from "../player/prospects.js";
import { Deal } from "./deal.js";
import { Grader } from "./grader.js";

/** @import { Plan } from "../player/contracting.js" */
/** @import { View } from "../player/outlook.js" */
/** @import { Turn } from "../player/prospects.js" */
/** @import { Step } from "./deal.js" */

/**
 * Does one of the jobs, wherever that may be.
 * @typedef {<J extends keyof typeof Jobs>(job: J, asked: Parameters<typeof Jobs[J]>[0], signal?: AbortSignal)
 *   => Promise<ReturnType<typeof Jobs[J]>>} Think
 */

/** All that is asked of the judge, which works in the worker. Arguments and answers are plain data. */
export const Jobs = {
  /** A computer's move. @param {View} view */
  play: (view) => Judge.choose(view),

  /** A computer's bid, or its call. @param {Turn} turn */
  decide: (turn) => Bidder.choose(turn),

  /** An opponent's move at the gentle table. @param {View} view */
  playGently: (view) => Gentle.choose(view),

  /** Each choice's chance, and what the first one does. @param {View} view */
  weigh(view) {
    const judgement = Judge.weigh(view);
    const reason = judgement.isLaydown
      ? "it is next in the order that wins all seven tricks, however the tiles lie."
      : new Motives(new Outlook(view), judgement.choices[0].tile).reason;
    return { ...judgement, reason };
  },

  /** @param {{ settings: Record<string, string>, step: Step }} asked the settings are those of a deal's link */
  grade: ({ settings, step }) => Grader.grade(Deal.read(settings), step),

  /** A remembered hand, stopped at one of the reader's steps, with tiles for the other three that fit it.
   * @param {{ settings: Record<string, string>, step: Step }} asked @returns {Mask[]} */
  fillIn({ settings, step }) {
    const deal = Deal.read(settings).before(step);
    const [hands, first] = deal.terms
      ? [Judge.guessDeal(deal.view()), deal.terms.namer]
      : [new Prospects(deal.outlook).deal(0), deal.auction.seatOf(0)];
    return RULES.seats.map((_, seat) => hands[(seat + 4 - first) % 4]);
  },

  /** The judge's own bid. It is picked in other deals than `playOut` counts, so that luck does not flatter it twice.
   * @param {Turn & { advice: Plan }} asked @returns {Plan} */
  bestBid({ advice, ...turn }) {
    const [{ bid, call }] = Judge.bids(turn, { seed: 1, also: [advice] }).choices;
    return { bid, call };
  },

  /** Some games after one bid, or a pass, with the rest of the auction bid by the book. All are tried in the same deals.
   * @param {Turn & Plan & { games: number }} asked */
  playOut({ games, call, bid, ...turn }) {
    const prospects = new Prospects(turn);
    const outcomes = Array.from({ length: games }, (_, number) => prospects.outcome(number, bid, RULES.calls[call]));
    return {
      won: outcomes.filter(({ marks }) => marks > 0).length,
      lost: outcomes.filter(({ marks }) => marks < 0).length,
      taken: outcomes.filter(({ isTaken }) => isTaken).length,
      marks: outcomes.reduce((sum, { marks }) => sum + marks, 0),
    };
  },
};
