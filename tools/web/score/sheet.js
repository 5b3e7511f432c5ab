import { RULES } from "../data/rules.js";
import { Scorecard } from "../game/scorecard.js";
import { Words } from "../game/words.js";
import { Dom } from "../ui/dom.js";
import { Draw } from "../ui/draw.js";
import { HandEntry } from "./hand-entry.js";
import { League } from "./league.js";

/** @import { Entered, Evening } from "./evening.js" */

/** Draws the score: the two totals, and the hands that made them. */
export const Sheet = {
  /** @param {Evening} evening @param {number} side @returns {HTMLElement} */
  side(evening, side) {
    const { totals, winners } = evening.standing;
    const won = evening.gamesWon;
    const inMarks = evening.game.scoring === "marks";
    const { goal } = evening.rules;
    const total = totals[side];
    const { match } = evening;
    const tonight = won.some(Boolean) ? `${Words.counted(won[side], "game")} tonight` : "";
    const drawn = Dom.make(
      winners === side ? "div.side.won" : "div.side",
      Dom.make("b", evening.team(side)),
      inMarks ? Draw.tally(Math.min(total, goal), goal) : Dom.make("span.points", String(total)),
      Dom.make("span.quiet", inMarks ? Words.counted(total, "mark") : `of ${goal}`),
      Dom.make("span.quiet", match ? `${League.wins(match.games)[side]} won, best of ${match.bestOf}` : tonight),
    );
    return Dom.set(drawn, { "data-total": total, "data-games": won[side] });
  },

  /** @param {Evening} evening @param {Entered | null} hand @returns {string} */
  told(evening, hand) {
    if (!hand) return "All four passed.";
    const { scoring } = evening.game;
    const isPlain = scoring === "marks" && !hand.contract && hand.bid === RULES.mark;
    const stake = isPlain ? "" : ` ${hand.contract ? HandEntry.named(hand) : Words.bid(hand.bid)}`;
    const scores = Scorecard.score(hand, scoring).flatMap((score, side) =>
      score ? [`${evening.team(side)} +${score}`] : [],
    );
    return `${evening.team(hand.bidders)} bid${stake}: ${hand.made ? "made" : "set"}. ${scores.join(", ")}.`;
  },

  /** How the game or match has ended, or is about to. @param {Evening} evening @returns {string} */
  verdict(evening) {
    const { game, match, standing } = evening;
    const { totals, winners, isOnTime } = standing;
    if (winners === null) return game.timeAfter === undefined ? "" : "Time is up, and it is a tie. Play one more hand.";
    const onTime = isOnTime ? ` on time, ${totals[winners]} to ${totals[1 - winners]}` : "";
    return `${evening.team(winners)} won the game${onTime}${match?.winners === winners ? ", and the match" : ""}!`;
  },

  /** Latest first. @param {Evening} evening @param {(index: number) => void} correct @returns {HTMLElement[]} */
  hands: (evening, correct) =>
    evening.game.hands
      .map((hand, index) => {
        const late = index >= evening.standing.hands ? " Not counted: the game was already won." : "";
        const words = Dom.make("span", Dom.make("b", `${index + 1}. `), Sheet.told(evening, hand) + late);
        return Dom.make(
          "li",
          words,
          Dom.set(
            Dom.button("Change", () => correct(index)),
            { "aria-label": `Change hand ${index + 1}` },
          ),
        );
      })
      .reverse(),
};
