import { Quiz } from "../exercises/drills/quiz.js";
import { RandomPositions } from "../exercises/drills/random-positions.js";
import { Days } from "../game/days.js";
import { Dom } from "../ui/dom.js";
import { Help } from "../ui/help.js";
import { House } from "../ui/house.js";
import { SMALL_GAIN } from "./standing.js";
import { Themes } from "./themes.js";

/** @import { Progress, Series } from "../exercises/drills/progress.js" */
/** @import { Saved } from "../ui/saved.js" */
/** @import { Training } from "./training.js" */

/** Those in which a reader could be fooled by a trump's other end. */
const ON_FOLLOWING = ["led", "legal", "winner"];

/** Endless questions, each explained. */
export class DrillView {
  /** @param {HTMLElement} root @param {Saved<Progress>} saved @param {Saved<Training>} training */
  constructor(root, saved, training) {
    this.root = root;
    this.saved = saved;
    this.training = training;
    this.quiz = new Quiz(root, { marked: (isRight) => this.mark(isRight), next: () => this.ask() });
    /** The drill that is wanted, or nothing for a mixture, and any one habit. */
    this.wanted = { drill: "", habit: "" };
    /** A link's own run of questions, which leaves the reader's where it was. @type {Series | undefined} */
    this.series = undefined;
    /** Of the question on show. */
    this.asked = { kind: "", habit: "" };
    Dom.find("[data-action=reset]", root).addEventListener("click", () => {
      if (!confirm("Forget your record at the drills?")) return;
      saved.replace();
      this.ask();
    });
    saved.watch(() => this.showRecord());
  }

  /** @param {{ drill: string, habit: string, seed: string }} link @returns {string} its title */
  open({ drill, habit, seed }) {
    this.wanted = { drill: habit ? "habit" : drill.replace("mixed", ""), habit };
    this.series = seed ? { seed: Number(seed), number: 0 } : undefined;
    this.saved.store(); // so that a reload asks the first question again
    this.ask();
    if (this.wanted.drill === "habit" && !habit) return "The habits";
    return Themes.ofDrill(this.wanted.drill, habit)?.title ?? "A mixture of drills";
  }

  ask() {
    const { drill, habit } = this.wanted;
    const question = this.saved.value.question(drill, this.series, new RandomPositions(House.rules, habit));
    this.asked = { kind: question.kind, habit: question.habit ?? "" };
    this.quiz.ask(question, Themes.reading(Themes.ofDrill(this.asked.kind, this.asked.habit)?.name));
    this.showRecord();
  }

  /** @param {boolean} isRight */
  mark(isRight) {
    const { kind, habit } = this.asked;
    this.saved.update((progress) => progress.mark(kind, isRight));
    // The drills' own record does not tell one habit from another.
    const gain = isRight ? SMALL_GAIN : -SMALL_GAIN;
    this.training.update((training) => training.practice(habit, gain, Days.today()));
    if (ON_FOLLOWING.includes(kind)) Help.note(isRight);
    if (this.series) this.series.number++;
    this.showRecord();
  }

  showRecord() {
    const { root, saved } = this;
    const { drill } = this.wanted;
    const record = drill ? saved.value.records[drill] : saved.value;
    const words = `${drill ? "This drill" : "In all"}: ${record.right} of ${record.asked} right.`;
    Dom.fill(Dom.find(".record", root), record.asked > 0 && words);
    Dom.find("[data-action=reset]", root).hidden = saved.value.asked === 0;
    Dom.find(".unsaved", root).hidden = saved.isKept;
  }
}
