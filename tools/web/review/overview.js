import { Choices } from "../coach/choices.js";
import { Summary } from "../coach/summary.js";
import { RULES } from "../data/rules.js";
import { Margins } from "../engine/margins.js";
import { Auction } from "../game/auction.js";
import { Tiles } from "../game/tiles.js";
import { Words } from "../game/words.js";
import { Dom } from "../ui/dom.js";
import { Draw } from "../ui/draw.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Deal, Step } from "../game/deal.js" */
/** @import { Grade } from "../coach/grader.js" */

/** The hand at a glance: the auction, then the reader's tile in each trick, under a line of their side's chances.
 * It has its full size from the start, and each grade is filled in as it comes. */
export class Overview {
  /** @param {Deal} deal @param {(step: Step) => void} open */
  constructor(deal, open) {
    this.deal = deal;
    this.open = open;
    this.steps = Choices.steps(deal);
    /** @type {Map<Step, HTMLElement>} */
    this.buttons = new Map();
    this.line = Dom.set(Dom.make("div.line"), { "aria-hidden": true });
    const plays = [...deal.played.keys()].filter((at) => deal.position(at).turn === 0);
    const tiles = plays.map((at) => this.cell(at, Dom.make("span.wins"), Draw.tile(deal.played[at], deal.call)));
    this.root = Dom.make(
      "div.course",
      Dom.make("h2", "The auction"),
      Dom.make("div.bids", ...this.auction()),
      plays.length > 0 &&
        Dom.make(
          "div",
          Dom.make("h2", "Your plays"),
          Dom.make(
            "p.quiet",
            "The line shows how many hands in 100 your side wins in computer play. A red drop is a mistake of yours, and a slope is the work of the other players.",
          ),
          this.line,
          Dom.make("div.plays", ...tiles),
          Dom.make(
            "p.quiet",
            "✓ marks a sound play, ≈ one that was not quite the best, and ✗ a mistake. Tap a tile to see it on the table. Where a tile is faded, you had no choice.",
          ),
        ),
    );
  }

  auction() {
    const { auction, call, isUnheard, bid } = this.deal;
    const turns = auction.turns.map((said, place) => {
      const seat = auction.seatOf(place);
      const words = [Dom.make("span", RULES.seats[seat]), Dom.make("b", Words.capital(Auction.spoken(said)))];
      return (!isUnheard || said.bid === bid) && this.cell(seat ? null : "bid", ...words);
    });
    const named = call && [Dom.make("span", call.trumps ? "Trump" : "Call"), Dom.make("b", Words.capital(call.spoken))];
    return [...turns, named && this.cell("call", ...named)];
  }

  /** A button, if it shows a choice of the reader's. @param {Step | null} step @param {...Child} children */
  cell(step, ...children) {
    const isChoice = step !== null && this.steps.includes(step);
    const cell = isChoice ? Dom.button(null, () => this.open(step)) : Dom.make("div");
    if (step !== null) this.buttons.set(step, cell);
    return Dom.fill(cell, ...children, Dom.make("span.grade", isChoice && "…"));
  }

  /** @param {Grade} grade @param {Grade[]} grades all that are in, in order */
  mark(grade, grades) {
    const { step, chosen, best, loss, isMistake, margin } = grade;
    const cell = this.buttons.get(step);
    if (!cell) return;
    for (const figure of Dom.all(".wins", cell))
      Dom.fill(figure, String(Margins.inHundred(Summary.chanceAfter(grade))));
    this.draw(grades);
    if (!this.steps.includes(step)) return;
    const [kind, sign, spoken] = isMistake
      ? ["mistake", "✗", "a mistake"]
      : margin === "none"
        ? ["sound", "✓", "sound"]
        : ["slip", "≈", "not quite the best"];
    Dom.set(cell, { class: kind, "data-step": step, "data-chosen": chosen, "data-best": best, "data-loss": loss });
    const shown = Dom.set(Dom.make("span", sign), { "aria-hidden": true });
    Dom.fill(Dom.find(".grade", cell), shown, Dom.make("span.unseen", spoken));
  }

  /** A mistake is a drop within one trick. The slopes between are what the other seats and the tiles did.
   * @param {Grade[]} grades */
  draw(grades) {
    const { deal } = this;
    const height = (/** @type {number} */ chance) => (100 * (1 - chance)).toFixed(1);
    const points = grades.flatMap((grade) => {
      if (typeof grade.step !== "number") return [];
      const x = deal.position(grade.step + 1).tricks.length - 0.5;
      const after = Summary.chanceAfter(grade);
      return [{ x, before: grade.isMistake ? Math.max(grade.chance, grade.loss / 100) : after, after }];
    });
    const last = points.at(-1);
    if (!last) return;
    const path = points.flatMap(({ x, before, after }) => [`${x},${height(before)}`, `${x},${height(after)}`]);
    if (deal.marks.some(Boolean)) path.push(`${last.x + 0.5},${height(Number(deal.marks[0] > 0))}`);
    const drops = points.map(({ x, before, after }) =>
      before > after ? `M${x},${height(before)}V${height(after)}` : "",
    );
    const dots = points.map(({ x, after }) => `M${x},${height(after)}h0`);
    // Nothing but numbers goes into this markup.
    this.line.innerHTML = `<svg viewBox="0 0 ${Tiles.HAND} 100" preserveAspectRatio="none"><path d="M${path.join("L")}"/><path class="drops" d="${drops.join("")}"/><path class="dots" d="${dots.join("")}"/></svg>`;
  }
}
