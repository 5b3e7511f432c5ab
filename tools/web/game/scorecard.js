import { RULES } from "../data/rules.js";

/**
 * @typedef {"marks" | "points"} Scoring
 * @typedef {{ scoring: Scoring, goal: number, lead: number }} Finish the house rules that end a game
 * @typedef {object} Result how one hand ended
 * @property {number} bidders their side, 0 or 1
 * @property {number} bid
 * @property {boolean} made
 * @property {number | null} taken the bidders' points, which a special contract and a game in marks do without
 */

/** What the side that won the hand scores, and then what the other does. @param {Result} result @param {Scoring} scoring */
function winnersFirst({ bid, made, taken }, scoring) {
  if (scoring === "marks") return [RULES.bids[bid]?.marks ?? 1, 0];
  const defendersTook = taken === null ? 0 : RULES.mark - taken;
  if (made) return [Math.max(bid, taken ?? 0), defendersTook];
  return [bid + defendersTook, 0];
}

/** Keeps score in marks or in points, as scorecard.py does. */
export const Scorecard = {
  /** @type {Scoring[]} */
  SCORINGS: ["marks", "points"],

  /** @param {Result} result @returns {number} */
  winners: ({ bidders, made }) => (made ? bidders : 1 - bidders),

  /** @param {Result} result @param {Scoring} scoring @returns {number[]} */
  score(result, scoring) {
    const [won, lost] = winnersFirst(result, scoring);
    return Scorecard.winners(result) === 0 ? [won, lost] : [lost, won];
  },

  /** Whether a side has won the game. In points both may reach the goal at once, and then no lead is needed.
   * @param {number[]} totals @param {number} side @param {Finish} rules */
  hasWon: (totals, side, { goal, lead }) =>
    totals[side] >= goal && (lead === 1 || totals[side] - totals[1 - side] >= lead),

  /** Marks stop at those that win. @param {number[]} totals @param {Finish} rules */
  capped(totals, { scoring, goal, lead }) {
    if (scoring === "points") return totals;
    return totals.map((total, side) => Math.min(total, Math.max(goal, totals[1 - side] + lead)));
  },

  /** Each side's total, the winners or null, and how many of the results it took.
   * @param {(Result | null)[]} results with null for a hand that all passed
   * @param {Finish} rules
   * @returns {{ totals: number[], winners: number | null, hands: number }} */
  standing(results, rules) {
    let totals = [0, 0];
    for (const [index, result] of results.entries()) {
      if (!result) continue;
      totals = Scorecard.score(result, rules.scoring).map((score, side) => score + totals[side]);
      const side = Scorecard.winners(result);
      // If both sides reach the goal at once, the one that won the hand wins the game.
      const winners = [side, 1 - side].find((either) => Scorecard.hasWon(totals, either, rules));
      if (winners !== undefined) return { totals, winners, hands: index + 1 };
    }
    return { totals, winners: null, hands: results.length };
  },
};
