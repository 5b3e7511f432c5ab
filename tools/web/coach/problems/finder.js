import { Auction } from "../../game/auction.js";
import { callNamed } from "../../game/calls.js";
import { Deal } from "../../game/deal.js";
import { HouseRules } from "../../game/house-rules.js";
import { Notation } from "../../game/notation.js";
import { Tiles } from "../../game/tiles.js";
import { Habits } from "../habits/habits.js";
import { Rungs } from "../rungs.js";
import { Tables } from "../tables.js";
import { tierOf } from "../tiers.js";
import { Candidates } from "./candidates.js";
import { Counts } from "./counts.js";
import { themeOf } from "./themes.js";

/** @import { Random } from "../../game/random.js" */
/** @import { Candidate } from "./candidates.js" */
/** @import { Problem, Standing } from "./counts.js" */

/**
 * @typedef {object} Want
 * @property {string} kind one of `Candidates.KINDS`
 * @property {number[]} tiers how hard it may be, as `tierOf` counts
 * @property {string} [theme] as `themeOf` gives it
 * @property {string} [contract]
 * @property {Answers} [rules] those of the reader's table
 */

/** By how much the answer must beat every other choice. */
const CLEAR = 0.08;
/** Tiles so near each other are one answer, such as either of two low trumps. */
const ALIKE = 0.03;
/** A quick look, the site's own, and a longer one. The games are then counted under yet another seed. */
const OPINIONS = [{ seed: 3, effort: 3000 }, {}, { seed: 1, effort: 80_000 }];
const COUNTING_SEED = 2;

/** @param {Want} want @param {Random} random */
function tableFor({ contract, kind, theme = "" }, random) {
  if (contract) return Tables.at(random, callNamed(contract));
  if (kind === "84") return Tables.twoMarks(random);
  return Tables.forGroup(Habits.named(theme)?.group ?? "")(random);
}

/** The hand as the reader's seat knows it. @param {Candidate} candidate */
function dealOf({ problem: { shaker, bids, call, played }, dealt }) {
  return Deal.read({
    hand: Notation.write(Tiles.list(dealt).sort((a, b) => b - a)),
    shaker: String(shaker),
    bids: bids.map((bid) => Auction.write({ bid })).join(","),
    trump: call,
    played: Notation.write(played),
  });
}

/** @param {Problem} problem @param {Standing} standing */
function isClear(problem, standing) {
  const { lead, spread } = Counts.margins(problem, standing);
  return lead >= CLEAR && spread <= ALIKE;
}

/** Looks through the computers' games for choices where one answer is clearly best. The written puzzles and a
 * reader's fresh ones both come from here. */
export const Finder = {
  KINDS: Candidates.KINDS,

  /** The first in one game, if it holds in every opinion and in the games counted. @param {Want} want @param {Random} random */
  inGame(want, random) {
    const table = tableFor(want, random);
    if (new HouseRules(want.rules).barred.includes(table.call.name)) return;
    for (const candidate of Candidates.in(table, want, random)) {
      const { problem } = candidate;
      const deal = dealOf(candidate);
      const solvers = Rungs.solvers(deal, problem.answers);
      const theme = themeOf(deal, problem.answers, want.theme);
      const isWanted = want.tiers.includes(tierOf(solvers)) && theme === (want.theme ?? theme);
      if (!isWanted || !OPINIONS.every((settings) => isClear(problem, Counts.judged(problem, settings)))) continue;
      const counted = Finder.count(problem);
      if (isClear(problem, Counts.recorded(counted))) return { problem: counted, deal, solvers, theme };
    }
  },

  /** @param {Problem} problem */
  count: (problem) => Counts.played(problem, COUNTING_SEED),
};
