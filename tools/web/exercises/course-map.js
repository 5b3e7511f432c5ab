import { Dom } from "../ui/dom.js";

/** @import { Course } from "./course.js" */
/** @import { Stop } from "./stages.js" */

/** A stage with something to keep is a place to stop for the evening. @param {Stop[]} leg */
const isRest = ([{ stage }]) => stage.contents.some((element) => element.matches(".keep"));

/** @param {Stop[]} leg */
const titleOf = ([{ stage }]) => stage.heading.textContent ?? "";

/** The stages as a path: a row of stones that is always in sight, and the whole map under it. */
export const CourseMap = {
  /** @param {HTMLElement} root @param {Course} course @param {Stop} current */
  draw(root, course, current) {
    const { legs } = course;
    const here = legs.findIndex((leg) => leg.includes(current));
    const rest = legs.findIndex(isRest);
    // The row shows the way to the stopping place, or once that is passed, the way on from it.
    const [from, to] = here <= rest ? [0, rest + 1] : [rest + 1, legs.length];
    const stones = legs.slice(from, to).map((leg) => Dom.make(`i${kindOf(course, leg, current)}`));
    const words = `Stage ${here - from + 1} of ${to - from}`;
    Dom.patch(
      Dom.find("summary", root),
      Dom.make("span", words),
      Dom.make("span.stones", ...stones),
      Dom.make("b", "Map"),
    );
    Dom.fill(Dom.find("nav", root), Dom.make("ol", ...legs.map((leg) => entry(course, leg, current))));
  },

  /** What is said under the last lesson of a stage, once all of that is done. @param {Course} course @param {Stop} stop */
  finish(course, stop) {
    const leg = course.legs.find((one) => one.at(-1) === stop);
    const isFinished = leg && stop.task && leg.every((one) => course.isDone(one));
    return isFinished && Dom.make("span.finished", `You have finished “${titleOf(leg)}”.`);
  },
};

/** @param {Course} course @param {Stop[]} leg @param {Stop} current */
function kindOf(course, leg, current) {
  const kinds = { done: leg.every((stop) => course.isDone(stop)), here: leg.includes(current), rest: isRest(leg) };
  const held = Object.entries(kinds).filter(([, holds]) => holds);
  return held.map(([kind]) => `.${kind}`).join("");
}

/** @param {Course} course @param {Stop[]} leg @param {Stop} current */
function entry(course, leg, current) {
  const left = leg.filter((stop) => !course.isDone(stop));
  let note = left.length ? `${leg.length - left.length} of ${leg.length}` : "Done";
  if (isRest(leg)) note = "A good place to stop";
  const link = Dom.make("a", Dom.make("b", titleOf(leg)), " ", Dom.make("span", note));
  Dom.set(link, { href: `#${(left[0] ?? leg[0]).name}` });
  const isOpen = leg.includes(current) && leg.length > 1;
  const steps = isOpen && Dom.make("p", ...leg.map((stop, at) => step(course, stop, at, current)));
  return Dom.make(`li${kindOf(course, leg, current)}`, link, steps);
}

/** @param {Course} course @param {Stop} stop @param {number} at its place in its stage @param {Stop} current */
function step(course, stop, at, current) {
  const isDone = course.isDone(stop);
  return Dom.set(Dom.make(isDone ? "a.done" : "a", isDone ? "✓" : String(at + 1)), {
    href: `#${stop.name}`,
    "aria-label": `${titleOf([stop])} ${at + 1}${isDone ? ", done" : ""}`,
    "aria-current": stop === current ? "step" : null,
  });
}
