import { Sum } from "../bidding/sums.js";
import { Choices } from "../coach/choices.js";
import { Readings } from "../coach/readings.js";
import { Story } from "../coach/story.js";
import { Summary } from "../coach/summary.js";
import { SAMPLE } from "../data/sample.js";
import { Deal } from "../game/deal.js";
import { Refusal } from "../game/refusal.js";
import { BothWays } from "../ui/both-ways.js";
import { Dom } from "../ui/dom.js";
import { Draw } from "../ui/draw.js";
import { Focus } from "../ui/focus.js";
import { JudgeWorker } from "../ui/judge-worker.js";
import { SumView } from "../ui/sum-view.js";
import { Overview } from "./overview.js";
import { Replay } from "./replay.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Step } from "../game/deal.js" */
/** @import { Grade } from "../coach/grader.js" */

/**
 * @typedef {object} Host
 * @property {string[]} pages those that this edition has
 * @property {(step: Step) => void} retry
 * @property {(grades: Grade[]) => void} finished given those of the real choices
 */

const SAMPLE_LINK = JSON.stringify(Deal.read(SAMPLE.settings).write());

/** The example hand comes graded. @param {Deal} deal @param {Step} step */
function sampleGrade(deal, step) {
  const isSample = JSON.stringify(deal.write()) === SAMPLE_LINK;
  return isSample ? SAMPLE.grades.find((grade) => grade.step === step) : undefined;
}

/** One hand, graded: what mattered, the course of it, and the table. */
export class Review {
  /** @param {Deal} deal @param {Host} host */
  constructor(deal, host) {
    this.deal = deal;
    this.host = host;
    this.steps = Choices.steps(deal);
    this.turns = Choices.graded(deal);
    /** @type {Map<Step, Grade>} */
    this.graded = new Map();
    this.thinking = new AbortController();
    this.upshot = Dom.set(Dom.make("p.upshot"), { role: "status" });
    this.summary = Dom.make("div.summary");
    this.replay = new Replay(deal, (step) => this.comment(step));
    this.course = new Overview(deal, (step) => this.open(step));
    this.root = Dom.make("div.graded", this.upshot, this.summary, this.course.root, this.replay.root);
  }

  get grades() {
    return this.turns.flatMap((step) => this.graded.get(step) ?? []);
  }

  /** Grades whatever is left. It works back from the end, where the thinking is quickest. */
  async resume() {
    this.pause();
    const { deal, thinking } = this;
    const opening = `${Story.outcome(deal)} Grading your choices…`;
    Dom.fill(this.upshot, Draw.sentence(opening, "span"));
    Dom.fill(this.summary);
    try {
      for (const step of this.turns.filter((turn) => !this.graded.has(turn)).reverse()) {
        const settings = deal.write();
        const grade = sampleGrade(deal, step) ?? (await JudgeWorker.ask("grade", { settings, step }, thinking.signal));
        this.graded.set(step, grade);
        this.course.mark(grade, this.grades);
        if (step === (this.replay.step ?? this.replay.plays - 1)) this.replay.speak();
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (thinking.signal.aborted) return;
      const again = Dom.button("Grade it again", () => this.resume());
      Dom.fill(this.upshot, error.message);
      Dom.fill(this.summary, Dom.make("p.buttons", again));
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
    Dom.fill(this.upshot, Draw.sentence(Story.of(deal, grades).join(" "), "span"));
    Dom.fill(this.summary, ...Summary.moments(choices).map((grade) => this.moment(grade)));
    this.host.finished(choices);
  }

  /** @param {Grade} grade */
  moment(grade) {
    const { step, isMistake, margin } = grade;
    let sign = margin === "none" ? "✓" : "≈";
    if (isMistake) sign = "✗";
    return Dom.make(
      isMistake ? "section.turning-point.mistake" : "section.turning-point",
      Dom.make("p.kicker", `${sign} ${Summary.place(this.deal, step)}`),
      ...this.words(
        grade,
        Dom.button("See the table", () => this.open(step)),
      ),
    );
  }

  /** @param {Grade} grade @param {Child} extra a button @returns {Child[]} */
  words(grade, extra = null) {
    const { step, isMistake, contrast } = grade;
    const topic = Readings.on(grade.topic);
    const isInBook = topic && this.host.pages.includes(topic.address.split("#")[0]);
    const again = isMistake && Dom.button("Try again", () => this.host.retry(step), "button.primary");
    return [
      Dom.make("p", Draw.sentence(Summary.verdict(grade), "b")),
      Draw.sentence(Summary.lesson(grade), "p.lesson"),
      grade.topic === "sizing" && Dom.make("div.beside-hint", SumView.draw(Sum.all(this.deal.held(0, 0))[0])),
      isInBook && Dom.make("p.reading", "In the book: ", Dom.set(Dom.make("a", topic.title), { href: topic.address })),
      contrast && BothWays.folded(contrast),
      (again || extra) && Dom.make("p.buttons", again, extra),
    ];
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
