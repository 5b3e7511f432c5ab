import { Score } from "../game/score.js";
import { Scorecard } from "../game/scorecard.js";

/** @import { Result } from "../game/scorecard.js" */

/** How a hand commonly ends, in round figures from computers' games: the winners' score, the losers', and how often. */
const USUAL_HANDS = {
  marks: [
    [1, 0, 0.94],
    [2, 0, 0.06],
  ],
  points: [
    [32, 10, 0.23],
    [36, 6, 0.3],
    [42, 0, 0.13],
    [48, 0, 0.34],
  ],
};

/** The hand that sets the scale of a result's worth: the winners' score and the losers'. */
const YARDSTICK = { marks: USUAL_HANDS.marks[0], points: USUAL_HANDS.points[1] };

/** Chances of the game, by what we need and then by what they need. @type {{ marks: number[][], points: number[][] }} */
const known = { marks: [], points: [] };

/** The chance of winning the game between equal sides, once a hand has left each needing so much.
 * @param {number} weNeed @param {number} theyNeed @param {boolean} weWon that hand @param {keyof typeof USUAL_HANDS} scoring
 * @returns {number} */
function chanceOfGame(weNeed, theyNeed, weWon, scoring) {
  // If both sides reach the goal at once, the one that won the hand wins the game.
  if (weNeed <= 0 && theyNeed <= 0) return weWon ? 1 : 0;
  if (weNeed <= 0) return 1;
  if (theyNeed <= 0) return 0;
  known[scoring][weNeed] ??= [];
  const row = known[scoring][weNeed];
  let chance = row[theyNeed];
  if (chance === undefined) {
    chance = 0;
    for (const [more, less, often] of USUAL_HANDS[scoring]) {
      chance += (often / 2) * chanceOfGame(weNeed - more, theyNeed - less, true, scoring);
      chance += (often / 2) * chanceOfGame(weNeed - less, theyNeed - more, false, scoring);
    }
    row[theyNeed] = chance;
  }
  return chance;
}

/** What a hand's result is worth to side 0. With a score, that is what it does to the chance of winning the game,
 * scaled so that winning a usual hand instead of losing it is a swing of two, as it is in marks.
 * @param {Result} result @param {GameScore} [score] */
export function worthOf(result, score) {
  const scoring = Score.isInPoints(score) ? "points" : "marks";
  const [ours, theirs] = Scorecard.score(result, scoring);
  if (!score) return ours - theirs;
  /** @param {number} won @param {number} lost @param {boolean} weWon */
  const after = (won, lost, weWon = won > lost) =>
    chanceOfGame(score.goal - score.ours - won, score.goal - score.theirs - lost, weWon, scoring);
  const [more, less] = YARDSTICK[scoring];
  const swing = after(more, less) - after(less, more);
  const weWon = Scorecard.winners(result) === 0;
  const gain = after(ours, theirs, weWon) - after(0, 0);
  return (2 * gain) / swing;
}
