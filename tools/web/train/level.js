import { isSlip } from "../coach/summary.js";
import { TRAINING } from "../data/training.js";

/** @import { Entry } from "../record/journal.js" */
/** A first answer: which rungs solve its puzzle, and a guess's chance at it.
 * @typedef {{ solvers: boolean[], luck: number, isRight: boolean }} Answered */

/** A guesser stands at -1, a beginner at 0, and so on up to the judge at 3. */
const LOWEST = -1;
const STEPS_A_RUNG = 20;
const LEVELS = Array.from({ length: 4 * STEPS_A_RUNG + 1 }, (_, step) => LOWEST + step / STEPS_A_RUNG);
/** What is supposed of a reader before any answer. */
const AT_FIRST = { level: 0.5, spread: 1.5 };
/** A person misses some puzzles that their rung solves. One that fools their rung, they get less often than by guessing. */
const IF_SOLVED = 0.92;
const IF_FOOLED = 0.5;
/** The choices in one hand go together, so each counts for less than an answer. */
const WEIGHT_OF_A_CHOICE = 0.5;
const LATEST_HANDS = 30;
/** The band leaves out this much of the chance at each end. */
const TAIL = 0.1;
const STEADY = { answers: 20, band: 1 };

/** A chance at any level, given that at each rung from the guesser up. @param {number[]} atRungs @param {number} level */
function between(atRungs, level) {
  const below = Math.min(Math.floor(level - LOWEST), atRungs.length - 2);
  const share = level - LOWEST - below;
  return (1 - share) * atRungs[below] + share * atRungs[below + 1];
}

/** @param {Answered} answer @param {number} level */
function logChanceOfAnswer({ solvers, luck, isRight }, level) {
  const chance = between([luck, ...solvers.map((solves) => (solves ? IF_SOLVED : IF_FOOLED * luck)), IF_SOLVED], level);
  return Math.log(isRight ? chance : 1 - chance);
}

/** @param {Entry["marks"][number]} mark @param {number} level */
function logChanceOfChoice(mark, level) {
  const slips = between(TRAINING.slips, level);
  return WEIGHT_OF_A_CHOICE * Math.log(isSlip(mark) ? slips : 1 - slips);
}

/** Where a reader stands among the lab's players. */
export const Level = {
  NAMES: ["Beginner", "Steady", "Strong", "Expert"],

  /** @param {Answered[]} answers @param {Entry[]} hands those of the reader's record */
  of(answers, hands) {
    const unaided = hands.filter(({ isUnaided, isGraded }) => isUnaided && isGraded);
    const marks = unaided.slice(-LATEST_HANDS).flatMap((hand) => hand.marks);
    const logs = LEVELS.map((level) => {
      let log = -(((level - AT_FIRST.level) / AT_FIRST.spread) ** 2) / 2;
      for (const answer of answers) log += logChanceOfAnswer(answer, level);
      for (const mark of marks) log += logChanceOfChoice(mark, level);
      return log;
    });
    const weights = logs.map((log) => Math.exp(log - Math.max(...logs)));
    const total = weights.reduce((sum, weight) => sum + weight);
    /** The level below which this share of the chance lies. @param {number} share */
    const quantile = (share) => {
      let below = 0;
      for (const [at, weight] of weights.entries()) {
        below += weight / total;
        if (below >= share) return LEVELS[at];
      }
      return LEVELS[LEVELS.length - 1];
    };
    const [low, middle, high] = [TAIL, 0.5, 1 - TAIL].map(quantile);
    return { low, middle, high, isSteady: answers.length >= STEADY.answers && high - low <= STEADY.band };
  },
};
