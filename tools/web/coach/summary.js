import { Margins } from "../engine/margins.js";
import { Notation } from "../game/notation.js";
import { Words } from "../game/words.js";

/** @import { Deal, Step } from "../game/deal.js" */
/** @import { Grade } from "./grader.js" */

const MOST_MISTAKES = 3;

/** A loss in hands per hundred. A bid's is in marks, and losing a hand instead of winning it is a swing of two.
 * @param {Pick<Grade, "step" | "loss">} grade */
export const inHands = ({ step, loss }) => (step === "bid" ? loss / 2 : loss);

/** For a level, a choice is a slip if it loses this many hands in a hundred. */
const SLIP = 3;
/** @param {Pick<Grade, "step" | "loss">} grade */
export const isSlip = (grade) => inHands(grade) >= SLIP;

/** What a review says of each choice. */
export const Summary = {
  /** @param {Grade} grade */
  chanceAfter: (grade) => Math.max(0, grade.chance - inHands(grade) / 100),

  /** "the 6-4", "passing", "a bid of 31" or "naming fives". @param {Step} step @param {string} choice */
  naming(step, choice) {
    if (step === "call") return `naming ${Notation.contract(choice).spoken}`;
    if (step !== "bid") return `the ${choice}`;
    if (choice === "pass") return "passing";
    return Number(choice) ? `a bid of ${Words.bid(Number(choice))}` : `a ${Words.capital(choice)}`;
  },

  /** "Trick 3". @param {Deal} deal @param {Step} step */
  place(deal, step) {
    if (typeof step === "number") return `Trick ${deal.position(step + 1).tricks.length}`;
    return step === "bid" ? "Your bid" : "Your call";
  },

  /** The costliest first. @param {Grade[]} grades */
  mistakes: (grades) => grades.filter(({ isMistake }) => isMistake).sort((a, b) => inHands(b) - inHands(a)),

  /** The reader's best play: one that a beginner would miss, if there is one. @param {Grade[]} grades */
  bestPlay(grades) {
    const credited = grades.filter(({ credit }) => credit && credit.saved >= Margins.inHundred(Margins.CLEAR));
    const beyondBeginners = credited.filter(({ credit }) => credit?.isBeginners);
    const likely = beyondBeginners.length ? beyondBeginners : credited;
    return likely.sort((a, b) => Number(b.credit?.saved) - Number(a.credit?.saved)).at(0);
  },

  /** The choices to dwell on: the mistakes and a good play. With no mistake, a slip or the bid has something to teach.
   * @param {Grade[]} grades */
  moments(grades) {
    const mistakes = Summary.mistakes(grades).slice(0, MOST_MISTAKES);
    const best = Summary.bestPlay(grades);
    if (mistakes.length) return best?.credit?.isBeginners ? [...mistakes, best] : mistakes;
    const slips = grades.filter(({ margin }) => margin !== "none").sort((a, b) => inHands(b) - inHands(a));
    const moments = [best, slips.at(0)].filter((grade) => grade !== undefined);
    return moments.length ? moments : grades.filter(({ reason }) => reason).slice(0, 1);
  },

  /** What the reader did, as a heading. @param {Grade} grade */
  verdict({ step, chosen, margin, isByTheRule, exception, isMistake, credit }) {
    const own = Words.capital(Summary.naming(step, chosen));
    if (exception) return `${own} keeps the habit “${exception}”, but here another tile does better.`;
    if (isMistake) return `${own} was a mistake.`;
    if (margin !== "none" && isByTheRule) return `${own} follows the rule of nine, but this hand is an exception.`;
    if (margin !== "none") return `${own} was not quite the best.`;
    if (!credit) return `${own} was sound.`;
    const rival = credit.isBeginners ? `a beginner’s ${credit.avoided}` : `the ${credit.avoided}`;
    return `${own} was better than ${rival}.`;
  },

  /** What to do, and why. @param {Grade} grade */
  lesson: ({ margin, order, reason }) => (margin === "none" ? reason : `${order} ${reason}`),
};
