import { Choices } from "../coach/choices.js";
import { Readings } from "../coach/readings.js";
import { Summary } from "../coach/summary.js";
import { Refusal } from "../game/refusal.js";
import { Words } from "../game/words.js";
import { Dom } from "../ui/dom.js";
import { Draw } from "../ui/draw.js";
import { Focus } from "../ui/focus.js";
import { JudgeWorker } from "../ui/judge-worker.js";
import { PlayedDeal } from "../ui/played-deal.js";
import { Overview } from "./overview.js";
import { Replay } from "./replay.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Deal, Step } from "../game/deal.js" */
/** @import { Grade } from "../coach/grader.js" */

/**
 * @typedef {object} Host
 * @property {string[]} pages those that this edition has
 * @property {(step: Step) => void} retry
 * @property {(grades: Grade[]) => void} finished given those of the real choices
 */

/** One hand, graded: what mattered, the course of it, and the table. */
export class Review {
  /** @param {Deal} deal @param {Host} host */
  constructor(deal, host) {
    this.deal = deal;
    this.host = host;
    this.steps = Choices.steps(deal);
    /** A turn with no choice is graded too, for its place on the line. */
    this.turns = [...this.steps.filter((step) => typeof step !== "number"), ...Choices.turns(deal)];
    /** @type {Map<Step, Grade>} */
    this.graded = new Map();
    this.thinking = new AbortController();
    this.upshot = Dom.set(Dom.make("p.upshot"), { role: "status" });
    this.summary = Dom.make("div.summary", this.upshot);
    this.replay = new Replay(deal, (step) => this.comment(step));
    this.course = new Overview(deal, (step) => this.open(step));
    this.root = Dom.make("div.graded", this.summary, this.course.root, this.replay.root);
  }

  get grades() {
    return this.turns.flatMap((step) => this.graded.get(step) ?? []);
  }

  /** Grades whatever is left. It works back from the end, where the thinking is quickest. */
  async resume() {
    this.pause();
    const { deal, thinking } = this;
    Dom.fill(this.summary, Dom.fill(this.upshot, `${Summary.outcome(deal)}. Grading your choices…`));
    try {
      for (const step of this.turns.filter((turn) => !this.graded.has(turn)).reverse()) {
        const grade = await JudgeWorker.ask("grade", { settings: deal.write(), step }, thinking.signal);
        this.graded.set(step, grade);
        this.course.mark(grade, this.grades);
        if (step === (this.replay.step ?? this.replay.plays - 1)) this.replay.speak();
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (thinking.signal.aborted) return;
      const again = Dom.button("Grade it again", () => this.resume());
      Dom.fill(this.summary, Dom.fill(this.upshot, error.message), Dom.make("p.buttons", again));
      return;
    }
    this.sumUp();
  }

  pause() {
    this.thinking.abort();
    this.thinking = new AbortController();
  }

  sumUp() {
    const { deal, grades } = this;
    const choices = grades.filter(({ step }) => this.steps.includes(step));
    const luck = Summary.luck(deal, grades);
    Dom.fill(this.upshot, Draw.sentence(Summary.upshot(deal, choices), "span"));
    this.summary.append(
      ...(luck ? [Dom.make("p.luck", luck)] : []),
      ...Summary.moments(choices).map((grade) => this.moment(grade)),
    );
    this.host.finished(choices);
  }

  /** @param {Grade} grade */
  moment(grade) {
    const { step, isMistake } = grade;
    return Dom.make(
      isMistake ? "section.turning-point.mistake" : "section.turning-point",
      Dom.make("p.kicker", `${isMistake ? "✗" : "✓"} ${Summary.place(this.deal, step)}`),
      ...this.words(
        grade,
        Dom.button("Show me", () => this.open(step)),
      ),
    );
  }

  /** @param {Grade} grade @param {Child} extra a button @returns {Child[]} */
  words(grade, extra = null) {
    const { step, chosen, reason, isMistake, saved } = grade;
    const verdict = saved ? `${Words.capital(Summary.naming(step, chosen))} was well played.` : Summary.verdict(grade);
    const topic = Readings.on(grade.topic);
    const isInBook = isMistake && topic && this.host.pages.includes(topic.address.split("#")[0]);
    const again = isMistake && Dom.button("Try again", () => this.host.retry(step), "button.primary");
    const isWorse = grade.margin !== "none";
    return [
      Dom.make("p", Draw.sentence(verdict, "b"), " ", (isWorse || saved > 0) && Draw.sentence(reason, "span")),
      isWorse && Draw.sentence(Summary.cost(grade), "p.quiet"),
      isWorse && this.example(grade),
      isInBook && Dom.make("p.reading", "Read: ", Dom.set(Dom.make("a", topic.title), { href: topic.address })),
      (again || extra) && Dom.make("p.buttons", again, extra),
    ];
  }

  /** @param {Grade} grade */
  example({ example, chosen, step }) {
    const { terms } = this.deal;
    const summary = Draw.sentence(`See a deal in which the ${chosen} goes wrong`, "summary");
    return example && terms && Dom.make("details.example-deal", summary, PlayedDeal.draw(terms, example, Number(step)));
  }

  /** @param {Step} step */
  comment(step) {
    const grade = this.steps.includes(step) ? this.graded.get(step) : undefined;
    return grade && this.words(grade);
  }

  /** @param {Step} step */
  open(step) {
    this.replay.open(step);
    Focus.jump(this.replay.root);
  }
}
