import { Days } from "../game/days.js";
import { Words } from "../game/words.js";
import { Dom } from "../ui/dom.js";
import { Link } from "../ui/link.js";
import { shareText } from "../ui/share.js";
import { daysPracticed } from "./home-view.js";
import { Themes } from "./themes.js";

/** @import { Puzzle } from "../coach/problems/puzzles.js" */

/** @param {Puzzle[]} found @param {string} standing against the computer in the hand of the day, if that was played */
function whatWentWell(found, standing) {
  const titles = [...new Set(found.map(({ theme }) => `“${Themes.named(theme).title}”`))];
  const puzzles = found.length ? `You got ${found.length} at the first try, on ${Words.listed(titles)}.` : "";
  const hand = standing && !standing.startsWith("lost") ? `You ${standing} in the hand of the day.` : "";
  return `${puzzles} ${hand}`.trim() || "You worked through every puzzle, and that is how the habits come.";
}

/** The end of a day's set. @param {import("./standing.js").Work} work @param {string} standing */
export function summaryOf(work, standing) {
  const { day, puzzles, results } = work.training.set;
  const found = puzzles.filter((_, place) => results[place]);
  const missed = puzzles.filter((_, place) => !results[place]);
  // A habit is easier to carry to the table than a bid or an exception.
  const isHabit = (/** @type {Puzzle} */ { theme }) => Themes.named(theme).group;
  const { name, lesson } = Themes.named((missed.find(isHabit) ?? missed[0] ?? found.find(isHabit) ?? found[0]).theme);
  const reading = Themes.reading(name);
  const squares = results.map((isRight) => (isRight ? "🟩" : "⬜")).join("");
  const lines = [`42 · Five minutes, ${Days.spoken(day)}`, squares, standing && `I ${standing}.`, Link.address({})];
  const share = Dom.button("Share my result", () =>
    shareText(lines.filter(Boolean).join("\n"), share, "Copy your result"),
  );
  return [
    Dom.make("h3", "What went well"),
    Dom.make("p", whatWentWell(found, standing)),
    Dom.make("h3", "One thing to remember"),
    Dom.make("p", lesson, " ", reading && Dom.set(Dom.make("a", "Read about this"), { href: reading })),
    missed.length > 0 && Dom.make("p.quiet", "What you missed will come back soon, in a new deal."),
    daysPracticed(work),
    Dom.make("p.buttons", share, Dom.set(Dom.make("a.button.primary", "Done"), { href: "#path" })),
  ];
}
