import { RULES } from "../data/rules.js";
import { Refusal } from "./refusal.js";
import { Words } from "./words.js";

const { pattern, goals, marks, points } = RULES.score;

/** The score of a game in progress, as in score.py. */
export const Score = {
  /** Nothing if no score is given. @param {{ score?: string, goal?: string }} settings @returns {GameScore | undefined} */
  read({ score = "", goal = "" }) {
    if (!score.trim()) return undefined;
    const found = score.match(new RegExp(`^${pattern}$`, "i"));
    const target = Number(goal || marks);
    if (!goals.includes(target)) throw new Refusal(Words.say("not_a_goal", { text: goal }));
    if (!found) throw new Refusal(Words.say("not_a_score", { text: score }));
    const ours = Number(found[1]);
    const theirs = Number(found[2]);
    if (Math.max(ours, theirs) >= target) throw new Refusal(Words.say("game_is_over", { goal: target }));
    return { ours, theirs, goal: target };
  },

  /** @param {GameScore | undefined} score @returns {Record<string, string>} */
  write(score) {
    if (!score) return {};
    const goal = score.goal === marks ? "" : String(score.goal);
    return { score: `${score.ours}-${score.theirs}`, goal };
  },

  /** The goal that goes with a typed score. One too high for any game in marks must be in points.
   * @param {string} typed @param {number} usual the goal at the reader's table */
  goalFor(typed, usual) {
    if (!typed) return "";
    const mostMarks = Math.max(...goals.filter((goal) => goal !== points));
    const isInPoints = typed.match(/\d+/g)?.some((number) => Number(number) > mostMarks);
    return String(isInPoints ? points : usual);
  },

  /** The same score as another seat sees it. @param {GameScore | undefined} score @param {Seat} seat */
  seenFrom(score, seat) {
    const isOurSide = seat % 2 === 0;
    if (!score || isOurSide) return score;
    return { ...score, ours: score.theirs, theirs: score.ours };
  },

  /** @param {GameScore | undefined} score */
  isInPoints: (score) => score?.goal === points,
};
