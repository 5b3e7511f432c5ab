import { TableRules } from "../book/table-rules.js";
import { Course } from "../exercises/course.js";
import { CourseMap } from "../exercises/course-map.js";
import { dress } from "../exercises/dressing.js";
import { Exercise } from "../exercises/exercise.js";
import { Stages } from "../exercises/stages.js";
import { Stepper } from "../exercises/stepper.js";
import { TableQuestion } from "../exercises/table-question.js";
import { Dom } from "../ui/dom.js";
import { Help } from "../ui/help.js";
import { HelpView } from "../ui/help-view.js";
import { House } from "../ui/house.js";
import { LazyScripts } from "../ui/lazy-scripts.js";

/** @import { Stop } from "../exercises/stages.js" */

// Takes the reader through a page of lessons or puzzles, one screen at a time.
const UNSAVED = "This browser is not saving your progress, so it will be lost if you leave the page.";
/** Room for a question, or for its reply and the way on. */
const WORDS_PX = 200;

const root = Dom.find("#lessons_tool");
const page = (location.pathname.split("/").at(-1) ?? "").replace(/\.html$/, "");
const course = new Course(Stages.after(root), page);
const bar = Dom.make("div.onward");
/** @type {Map<Stop, Exercise | Stepper | Promise<unknown>>} */
const players = new Map();
let [current] = course.stops;

function show() {
  const linked = new URLSearchParams(`stop=${location.hash.slice(1)}`).get("stop"); // it decodes without ever throwing
  current = course.find(linked ?? "");
  // Back and reload must return to this screen, even once it is done.
  history.replaceState(null, "", `#${current.name}`);
  const { stage, task } = current;
  for (const { contents } of course.stages) {
    for (const element of contents) {
      const isOtherTask = element !== task && stage.stops.some((stop) => stop.task === element);
      element.classList.toggle("elsewhere", contents !== stage.contents || isOtherTask);
    }
  }
  Dom.set(Dom.find("details", root), { open: null });
  root.dataset.stop = current.name;
  restore();
}

/** Shows the task as the reader left it. */
function restore() {
  const { task, name } = current;
  const place = course.saved.value.places[name];
  const isDone = course.isDone(current);
  if (task) dress(task);
  const player = task && (players.get(current) ?? playerOf(current, task));
  if (player) players.set(current, player);
  if (player instanceof Stepper) {
    const furthest = isDone ? player.last : 0;
    player.open(place ?? furthest, furthest);
  } else if (player instanceof Exercise) {
    if (isDone) player.solve(place);
    else player.reset();
  }
  showProgress();
}

/** @param {Stop} stop @param {HTMLElement} task */
function playerOf(stop, task) {
  if (task.matches(".exercise")) return new Exercise(task, (answer, isRight) => isRight && record(stop, answer, true));
  if (task.matches(".rehearsal")) return rehearse(stop, task);
  /** @type {Stepper} */
  const stepper = new Stepper(Dom.find(".moments", task), (at) => record(stop, at, at === stepper.last));
  return stepper;
}

/** @param {Stop} stop @param {HTMLElement} task */
async function rehearse(stop, task) {
  try {
    /** @type {typeof import("../exercises/rehearsal.js").Rehearsal} */
    const Rehearsal = await LazyScripts.loadListed("rehearsal");
    if (current === stop) return new Rehearsal(task, () => record(stop, 0, true));
  } catch {
    Dom.fill(Dom.find(".ask", task), "These hands need a signal just now. ", Dom.button("Try again", restore));
  }
  players.delete(stop);
}

/** @param {Stop} stop @param {number} place @param {boolean} isFinished */
function record(stop, place, isFinished) {
  course.record(stop, place, isFinished);
  showProgress();
  if (isFinished) bar.scrollIntoView({ block: "nearest" });
}

/** A screen that is done, or has nothing to do, leads on. */
function showProgress() {
  const { task, stage } = current;
  CourseMap.draw(root, course, current);
  const next = course.after(current);
  if (!next || (task && !course.isDone(current))) return bar.remove();
  const label = current === course.stops.at(-1) ? "Finish what you skipped ›" : "Next ›";
  const onward = Dom.set(Dom.make("a.button.primary", label), { href: `#${next.name}` });
  if (!task && current !== course.stops.at(-1)) onward.addEventListener("click", () => course.record(current, 0, true));
  Dom.fill(
    bar,
    task?.matches(".rehearsal") && HelpView.invitation(),
    Dom.make("p.buttons", CourseMap.finish(course, current), onward),
    !course.saved.isKept && Dom.make("p.quiet.unsaved", UNSAVED),
  );
  const ending = task?.querySelector(".moment:last-child .words, .talk > .reply:not(.moment *)");
  (task ? ending : stage.contents.at(-1))?.after(bar);
}

/** On a short screen, the table and its words need the room that the masthead takes. */
function frame() {
  const { task, stage } = current;
  const [scene, talk] = [".scene", ".talk"].map((part) => task?.querySelector(part)?.getBoundingClientRect());
  if (scene && talk && Math.max(scene.bottom, talk.top + WORDS_PX) > innerHeight) stage.heading.scrollIntoView();
}

function turnTo() {
  show();
  Dom.set(current.stage.heading, { tabindex: -1 }).focus({ preventScroll: true });
  scrollTo(0, 0);
  frame();
}

for (const question of Dom.all(".your-table")) new TableQuestion(question);
HelpView.attach(root);
Dom.find("[data-action=reset]", root).addEventListener("click", () => {
  if (!confirm("Forget your progress on this page?")) return;
  course.saved.replace();
  history.replaceState(null, "", "#");
  turnTo();
});
if (current) {
  // The stage's own heading is title enough, and the table needs the room.
  Dom.find(".opening").classList.add("unseen");
  addEventListener("hashchange", () => location.hash === "#main_text" || turnTo());
  course.saved.watch(restore);
  House.watch(() => {
    TableRules.show(House); // where storage is blocked, only this script knows the reader's rules
    if (course.stops.length) show();
  });
  Help.watch(restore);
  frame();
}
