import { Days } from "../game/days.js";
import { Words } from "../game/words.js";
import { Dom } from "../ui/dom.js";
import { Level } from "./level.js";
import { SLOTS } from "./plan.js";
import { Standing } from "./standing.js";
import { Training } from "./training.js";

/** @import { Work } from "./standing.js" */

const DAYS_SHOWN = 14;
/** A level nearer a rung than this is said to be that rung. */
const NEAR = 0.25;
const TOP = Level.NAMES.length - 1;

/** The last two weeks, and the count of all days. @param {Work} work */
export function daysPracticed(work) {
  const days = Standing.days(work);
  if (!days.length) return null;
  const fortnight = Array.from({ length: DAYS_SHOWN }, (_, at) => Days.after(Days.today(), at + 1 - DAYS_SHOWN));
  const pips = fortnight.map((day) => Dom.make(days.includes(day) ? "i.done" : "i"));
  return Dom.make(
    "p.days",
    Dom.make("span.pips", ...pips),
    `You have practiced on ${Words.counted(days.length, "day")}.`,
  );
}

/** @param {number} level */
function levelInWords(level) {
  const held = Math.max(0, level);
  if (Math.abs(held - Math.round(held)) <= NEAR) return Level.NAMES[Math.round(held)];
  return `Between ${Level.NAMES[Math.floor(held)]} and ${Level.NAMES[Math.ceil(held)]}`;
}

/** @param {Work} work */
function levelScale(work) {
  const { low, middle, high, isSteady } = Standing.level(work);
  if (!isSteady) return [Dom.make("p", "Your level will show here once it is steady, after about a week of sets.")];
  const along = (/** @type {number} */ level) => `${(100 * Math.max(0, level)) / TOP}%`;
  const style = `--low: ${along(low)}; --middle: ${along(middle)}; --high: ${along(high)}`;
  return [
    Dom.make("p", "Your level: ", Dom.make("b", levelInWords(middle))),
    Dom.set(Dom.make("div.level-scale", ...Level.NAMES.map((name) => Dom.make("span", name))), {
      style,
      "aria-hidden": true,
    }),
    Dom.make("p.quiet", "The band shows where you probably are. The scale comes from computer players."),
  ];
}

/** @param {HTMLElement} meter @param {number} share */
const fill = (meter, share) => Dom.set(meter, { value: Math.max(0, share) });

/** The front of the page: today's set, the reader's level, and how far they have come along the path. */
export const HomeView = {
  /** @param {HTMLElement} root @param {Work} work @param {Record<string, number>} scores */
  draw(root, work, scores) {
    const { set } = work.training;
    const isBegun = set.day === Days.today() && set.results.length > 0;
    let label = isBegun ? "Carry on" : "Start";
    if (isBegun && set.seen > SLOTS.length) label = "See how it went";
    Dom.fill(Dom.find(".start", root), label);
    Dom.fill(Dom.find(".practiced", root), daysPracticed(work));
    Dom.fill(Dom.find(".level", root), ...levelScale(work));
    for (const part of Dom.all(".path > details", root)) {
      const themes = Dom.all("[data-theme]", part);
      const shares = themes.map(({ dataset }) => Math.max(0, scores[String(dataset.theme)]) / Training.SCORE.solid);
      for (const [at, theme] of themes.entries()) fill(Dom.find("progress", theme), shares[at]);
      fill(Dom.find("summary progress", part), shares.reduce((sum, share) => sum + share) / shares.length);
    }
  },
};
