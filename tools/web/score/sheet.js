import { RULES } from "../data/rules.js";
import { Scorecard } from "../game/scorecard.js";
import { Words } from "../game/words.js";
import { Dom } from "../ui/dom.js";
import { Draw } from "../ui/draw.js";
import { HandEntry } from "./hand-entry.js";

/** @import { Entered } from "./game.js" */
/** @import { Night, Place } from "./night.js" */

/** Draws one game: the two totals, and the hands that made them. */
export class Sheet {
  /** @param {Night} night @param {Place} place */
  constructor(night, { match, game }) {
    this.match = match;
    this.game = game;
    this.names = night.names(match);
    this.standing = game.standing(match.everyMark);
  }

  /** @param {number} side @returns {HTMLElement} */
  side(side) {
    const { gamesWon, bestOf } = this.match;
    const { goal, scoring } = this.game.rules;
    const total = this.standing.totals[side];
    const inMarks = scoring === "marks";
    const casually = gamesWon.some(Boolean) ? `${Words.counted(gamesWon[side], "game")} won` : "";
    const drawn = Dom.make(
      this.standing.winners === side ? "div.side.won" : "div.side",
      Dom.make("b", this.names[side]),
      inMarks ? Draw.tally(Math.min(total, goal), goal) : Dom.make("span.points", String(total)),
      Dom.make("span.quiet", inMarks ? Words.counted(total, "mark") : `of ${goal}`),
      Dom.make("span.quiet", bestOf ? `${gamesWon[side]} won, best of ${bestOf}` : casually),
    );
    return Dom.set(drawn, { "data-total": total, "data-games": gamesWon[side] });
  }

  /** @param {Entered | null} hand @returns {string} */
  told(hand) {
    if (!hand) return "All four passed.";
    const { names } = this;
    const { scoring } = this.game;
    const isPlain = scoring === "marks" && !hand.contract && hand.bid === RULES.mark;
    const stake = isPlain ? "" : ` ${hand.contract ? HandEntry.named(hand) : Words.bid(hand.bid)}`;
    const scores = Scorecard.score(hand, scoring).flatMap((score, side) => (score ? [`${names[side]} +${score}`] : []));
    return `${names[hand.bidders]} bid${stake}: ${hand.made ? "made" : "set"}. ${scores.join(", ")}.`;
  }

  /** What has just happened: the end of the match or the game, or else the latest hand. */
  get news() {
    const { hands } = this.game;
    return this.verdict || (hands.length ? this.told(hands[hands.length - 1]) : "A new game.");
  }

  /** How the game or the match has ended, or why it has not. @returns {string} */
  get verdict() {
    const { game, match, names } = this;
    const { totals, winners, isOnTime } = this.standing;
    const isLast = game === match.lastGame;
    if (isLast && match.isEnded && match.bestOf) return this.matchResult;
    if (winners !== null) {
      const onTime = isOnTime ? ` on time, ${totals[winners]} to ${totals[1 - winners]}` : "";
      const isDecider = isLast && match.winners === winners && match.gamesWon[winners] === (match.bestOf + 1) / 2;
      return `${names[winners]} won the game${onTime}${isDecider ? ", and the match" : ""}!`;
    }
    if (game.timeAfter !== undefined) return "Time is up, and it is a tie. Play one more hand.";
    const isInOvertime = Math.max(...totals) >= game.rules.goal;
    return isInOvertime ? `It is ${totals[0]} to ${totals[1]}. Play on until a side is two ahead.` : "";
  }

  get matchResult() {
    const { winners, gamesWon } = this.match;
    if (winners === null) return `The match is drawn, ${gamesWon[0]} to ${gamesWon[1]}.`;
    return `${this.names[winners]} won the match, ${gamesWon[winners]} to ${gamesWon[1 - winners]}!`;
  }

  /** Latest first. @param {(index: number) => void} correct @returns {HTMLElement[]} */
  hands(correct) {
    const rows = this.game.hands.map((hand, index) => {
      const late = index >= this.standing.hands ? " Not counted: the game was already won." : "";
      const words = Dom.make("span", Dom.make("b", `${index + 1}. `), this.told(hand) + late);
      const change = Dom.button("Change", () => correct(index));
      return Dom.make("li", words, Dom.set(change, { "aria-label": `Change hand ${index + 1}` }));
    });
    return rows.reverse();
  }
}
