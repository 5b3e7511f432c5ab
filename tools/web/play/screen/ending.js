import { Commentary } from "../../coach/commentary.js";
import { Days } from "../../game/days.js";
import { Words } from "../../game/words.js";
import { Dom } from "../../ui/dom.js";
import { Help } from "../../ui/help.js";
import { HelpView } from "../../ui/help-view.js";
import { Link } from "../../ui/link.js";
import { shareText } from "../../ui/share.js";
import { Computer } from "../computer.js";
import { Tallies } from "./tallies.js";

/** @import { Board } from "../board.js" */
/**
 * Where the reader can go when a hand is over.
 * @typedef {object} Ways
 * @property {() => void} home to their own game
 * @property {string} [review] the page, if this edition has one
 * @property {string} [train] likewise
 */

/** The end of a hand or a game: the score on the table, and what comes next in place of the hand. */
export const Ending = {
  /** @param {HTMLElement} root @param {Board} board @param {Ways} ways */
  draw(root, board, ways) {
    const { deal, seating, today, isOver } = board;
    const panel = Dom.find(".ending", root);
    // Drawing the same ending again would start its picture again, and take the focus from its buttons.
    const showing = isOver ? JSON.stringify([deal.write(), today.daily.lead, today.failure, Help.level]) : "";
    if (panel.dataset.showing === showing) return;
    panel.dataset.showing = showing;
    const outcome = isOver && Dom.make("div.outcome", ...words(board));
    Dom.fill(panel, outcome, isOver && Dom.make("div.ways-on", buttons(board, ways), HelpView.invitation()));
    const finale = Dom.fill(Dom.find(".finale", root));
    if (deal.phase !== "over" || seating.seated !== "own") return;
    finale.classList.toggle("game-over", seating.match.winners >= 0);
    setTimeout(() => panel.dataset.showing === showing && Dom.fill(finale, ...scored(board)), Computer.TRICK_MS);
  },
};

/** @param {Board} board */
function scored({ deal, seating: { match } }) {
  let title = deal.position().outcome === "made" ? "Made" : "Set";
  if (match.winners >= 0) title = match.winners === 0 ? "You win the game!" : "They win the game";
  return [Dom.make("b", title), Dom.make("p.score", ...Tallies.of(match))];
}

/** @param {Board} board */
function words(board) {
  const { deal, seating } = board;
  if (seating.seated === "daily") return ofTheDay(board);
  const [headline, line] = deal.phase === "over" ? Commentary.result(seating.match) : Commentary.during(deal);
  return [Dom.make("h2", headline), Dom.make("p", line)];
}

/** @param {Board} board */
function ofTheDay({ today }) {
  const { first, par, standing } = today.daily;
  if (today.failure) return [Dom.make("p", today.failure), Dom.button("Try again", () => today.settle())];
  if (!first || !par) return [Dom.make("p", "The computer is playing the same hand from your seat…")];
  return [
    Dom.make("h2", `You ${standing}.`),
    Dom.make("p", Dom.make("b", "Your first try: "), Commentary.upshot(first, "You")),
    Dom.make("p", Dom.make("b", "The computer in your seat: "), Commentary.upshot(par, "It")),
  ];
}

/** @param {Board} board @param {Ways} ways */
function buttons(board, { home, review, train }) {
  const { deal, seating, today } = board;
  const href = review + Link.fragment(deal.write());
  const story = review && Dom.set(Dom.make("a.button", "Review this hand"), { href });
  if (seating.seated === "own") {
    let onward = deal.phase === "passed" ? "Shake again" : "Next hand";
    if (seating.match.winners >= 0) onward = "New game";
    return Dom.make(
      "p.buttons",
      story,
      Dom.button(onward, () => board.proceed(), "button.primary"),
    );
  }
  const share = seating.seated === "daily" && today.daily.par && shareButton(board);
  const leave = Dom.button(seating.hasOwnGame ? "Back to my game" : "Play a whole game", home, "button.primary");
  const training = seating.seated === "daily" && train;
  const back = training && Dom.set(Dom.make("a.button.primary", "Today’s training"), { href: `${train}#today` });
  return Dom.make("p.buttons", story, share, back || leave);
}

/** What is shared gives away no tile or bid. @param {Board} board */
function shareButton({ today: { daily } }) {
  const aid = daily.help.length ? `with ${Words.listed(daily.help)}` : "with no help";
  const text = `42 · Hand of the day, ${Days.spoken(daily.date)}\nI ${daily.standing}, ${aid}.\n${Link.address({})}#daily`;
  const button = Dom.button("Share my result", () => shareText(text, button, "Copy your result"));
  return button;
}
