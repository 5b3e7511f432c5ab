import { Progress } from "../exercises/drills/progress.js";
import { Quiz } from "../exercises/drills/quiz.js";
import { RandomPositions } from "../exercises/drills/random-positions.js";
import { Random } from "../game/random.js";
import { Dom } from "../ui/dom.js";
import { Draw } from "../ui/draw.js";
import { Help } from "../ui/help.js";
import { HelpView } from "../ui/help-view.js";
import { House } from "../ui/house.js";
import { Link } from "../ui/link.js";
import { Notice } from "../ui/notice.js";
import { Saved } from "../ui/saved.js";
import { Settings } from "../ui/settings.js";

/** @import { Series } from "../exercises/drills/progress.js" */

// Endless questions, each explained.
const root = Dom.find("#drills_tool");
const select = Dom.field("select", root);
const damage = new Notice(root);
const saved = new Saved("drills", Progress.read, () => new Progress(Random.seed()));
const quiz = new Quiz(root, { marked, next: ask });

/** The drill chosen, or nothing for a mixture; and the drill of the question on show. */
let wanted = "";
let asked = "";
/** A link's own run of questions, which leaves the reader's where it was. @type {Series | undefined} */
let series;
/** The habit that a link asks for. */
let habit = "";

function ask() {
  const question = saved.value.question(wanted, series, new RandomPositions(House.rules, habit));
  asked = question.kind;
  select.value = wanted;
  quiz.ask(question);
  showRecord();
}

/** @param {boolean} isRight */
function marked(isRight) {
  saved.update((progress) => progress.mark(asked, isRight));
  if (["led", "legal", "winner"].includes(asked)) Help.note(isRight);
  if (series) series.number++;
  showRecord();
}

function showRecord() {
  const record = wanted ? saved.value.records[wanted] : saved.value;
  const words = `${wanted ? "This drill" : "In all"}: ${record.right} of ${record.asked} right.`;
  Dom.fill(Dom.find(".record", root), record.asked > 0 && words);
  Dom.find(".unsaved", root).hidden = saved.isKept;
}

function openLink() {
  const linked = Link.read("drills");
  if (!linked && (location.hash || !wanted)) return;
  if (linked) root.scrollIntoView();
  const link = Settings.require("drills", linked ?? {});
  [wanted, habit] = [link.habit ? "habit" : link.drill, link.habit];
  series = link.seed ? { seed: Number(link.seed), number: 0 } : undefined;
  damage.hide();
  ask();
}

select.addEventListener("change", () => {
  [wanted, habit, series] = [select.value, "", undefined];
  Link.write("drills", { drill: wanted });
  ask();
});
Dom.find("[data-action=reset]", root).addEventListener("click", () => {
  if (!confirm("Forget your record at the drills?")) return;
  saved.replace();
  ask();
});
// Coming back, a browser restores the menu to what it last showed, which may not be the drill on the page.
addEventListener("pageshow", () => Object.assign(select, { value: wanted }));
saved.watch(showRecord);
saved.store(); // so that a reload asks the first question again
HelpView.attach(root);
Help.watch(() => {
  Draw.help = Help.level;
  ask();
});
House.watch(ask);
Link.watch(() => damage.guard(openLink));
