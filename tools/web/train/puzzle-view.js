import { Commentary } from "../coach/commentary.js";
import { RULES } from "../data/rules.js";
import { Exercise } from "../exercises/exercise.js";
import { Deal } from "../game/deal.js";
import { Tiles } from "../game/tiles.js";
import { BothWays } from "../ui/both-ways.js";
import { DealView } from "../ui/deal-view.js";
import { Dom } from "../ui/dom.js";
import { Draw } from "../ui/draw.js";
import { Themes } from "./themes.js";

/** @import { Puzzle } from "../coach/problems/puzzles.js" */
/** @import { Option } from "../exercises/model.js" */

/** @param {Deal} deal */
function asking(deal) {
  if (!deal.call) return deal.phase === "bidding" ? "Bid or pass?" : "The bid is yours. Name trump.";
  const move = deal.position().table.length ? "play" : "lead";
  return `Find the ${move} that ${deal.bidder % 2 === 0 ? "makes" : "sets"} the bid most often.`;
}

/** Every tile in the hand is an answer, although the rules refuse some. @param {Deal} deal @param {Puzzle} puzzle @param {Tile[]} hand
 * @returns {Option[]} */
function optionsOf(deal, { options }, hand) {
  if (!deal.call) return options;
  return hand.map((tile) => {
    const name = Tiles.name(tile);
    return (
      options.find((one) => one.name === name) ?? { name, verdict: "refused", says: Commentary.objection(deal, tile) }
    );
  });
}

/** The finished tricks, with a column for each seat. @param {Deal} deal */
function soFar(deal) {
  const position = deal.position();
  const finished = position.tricks.filter(({ tiles }) => tiles !== position.table);
  const rows = finished.map(({ leader, tiles }) => {
    const order = position.order(leader);
    const cells = RULES.seats.map((_, seat) => {
      const tile = tiles[order.indexOf(seat)];
      if (tile === undefined) return Dom.make("td");
      const isMarked = Draw.help === "marked" && Tiles.has(position.call.trumps, tile);
      return Draw.sentence(`${Tiles.name(tile)}${seat === leader ? " led" : ""}`, isMarked ? "td.trump" : "td");
    });
    return Dom.make("tr", ...cells);
  });
  const seats = Dom.make("tr", ...RULES.seats.map((seat) => Dom.make("th", seat)));
  return rows.length > 0 && Dom.make("table.so-far", seats, ...rows);
}

/**
 * Draws one puzzle, and lets the reader try until they find the answer or ask for it.
 * @param {HTMLElement} holder @param {Puzzle} puzzle
 * @param {{ answered: (isRight: boolean) => void, next: () => void }} host `answered` hears only of the first answer
 */
export function showPuzzle(holder, puzzle, host) {
  const deal = Deal.read(puzzle.settings);
  const hand = DealView.order(deal).filter((tile) => Tiles.has(deal.held(0), tile));
  const options = optionsOf(deal, puzzle, hand);
  const after = Dom.make("div.onward");
  const reveal = Dom.button("Show the answer", () => {
    exercise.solve(undefined);
    Dom.find(".reply b", root).remove();
    answered(false, true);
  });
  const talk = Dom.make(
    "div.talk",
    Dom.make("p.ask", asking(deal)),
    !deal.call && Dom.make("div.options", ...options.map(({ name }) => Dom.make("span", name))),
    Dom.set(Dom.make("div.reply"), { role: "status" }),
    after,
    puzzle.clue && Draw.sentence(puzzle.clue, "p.clues"),
    deal.call && soFar(deal),
    Dom.make("p.buttons.solution", reveal),
    Dom.set(Dom.make("div", Draw.sentence(puzzle.note, "p.note")), { hidden: "" }),
  );
  const root = Dom.make(`div.exercise.sitting.problem${deal.call ? "" : ".unnamed"}`, Dom.make("p.position"), talk);
  Dom.fill(holder, root);

  let isFirst = true;
  /** @param {boolean} isRight @param {boolean} isFinished */
  const answered = (isRight, isFinished) => {
    if (isFirst) host.answered(isRight);
    isFirst = false;
    if (!isFinished || after.hasChildNodes()) return;
    const next = Dom.button("Next ›", host.next, "button.primary");
    const { group, lesson } = Themes.named(puzzle.theme);
    Dom.fill(after, Dom.make("p.buttons", next), group && Dom.make("p.moral", `Remember the habit: “${lesson}”`));
    if (puzzle.contrast) after.append(BothWays.folded(puzzle.contrast));
    next.focus({ preventScroll: true });
    next.scrollIntoView({ block: "nearest" });
  };
  const question = { call: deal.call?.name, options, scene: DealView.cleared(deal), hand };
  const exercise = new Exercise(root, (_, isRight) => answered(isRight, isRight), question);
}
