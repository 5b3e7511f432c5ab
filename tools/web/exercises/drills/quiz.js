import { Tiles } from "../../game/tiles.js";
import { Words } from "../../game/words.js";
import { Answer } from "../../ui/answer.js";
import { Dom } from "../../ui/dom.js";
import { Draw } from "../../ui/draw.js";
import { Focus } from "../../ui/focus.js";
import { HelpView } from "../../ui/help-view.js";
import { SumView } from "../../ui/sum-view.js";
import { rightAnswers } from "../model.js";
import { Options } from "../options.js";

/** @import { Question } from "../model.js" */
/** @import { Drill } from "./questions.js" */

/** Shows one drill question, takes the answer and explains it. */
export class Quiz {
  /** @param {HTMLElement} root @param {{ marked: (isRight: boolean) => void, next: () => void }} host */
  constructor(root, host) {
    this.root = root;
    this.host = host;
    this.reading = "";
    this.answer = new Answer(root);
    this.puzzle = Dom.find(".puzzle", root);
    this.explanation = Dom.find(".explanation", root);
  }

  /** @param {Drill} question @param {string} reading where the book explains it, if it does */
  ask(question, reading) {
    this.reading = reading;
    if (question.watched) this.watch(question, 0);
    else this.pose(question);
  }

  /** Shows one of the tricks that go by before the question. @param {Drill} question @param {number} number */
  watch(question, number) {
    const { call, rows, watched = [] } = question;
    const { tiles, seats } = watched[number];
    const isLast = number === watched.length - 1;
    const hand = rows.flatMap(({ label, tiles }) => [Dom.make("p.row-label", label), Draw.row(tiles, call)]);
    const trick = [Dom.make("p.row-label", `Trick ${number + 1} of ${watched.length}`), Draw.trick(tiles, call, seats)];
    Dom.fill(this.puzzle, call && Draw.callName(call), ...hand, ...trick);
    Dom.fill(this.explanation);
    const turn = () => {
      if (isLast) this.pose(question);
      else this.watch(question, number + 1);
      (isLast ? this.puzzle : Dom.find("button", this.answer.band)).focus({ preventScroll: true });
    };
    this.answer.prompt("Keep track of the trumps and the count.", Dom.button("Turn it down", turn, "button.primary"));
  }

  /** @param {Drill} question */
  pose(question) {
    const { call, rows, asks } = question;
    const chosen = asks.map(() => /** @type {Set<string>} */ (new Set()));
    const isOneTap = asks.length === 1 && !asks[0].every;
    const check = () => {
      if (chosen.every((set) => set.size > 0)) this.mark(question, chosen);
      else this.answer.prompt(asks.length > 1 ? "Answer both parts first." : "Tap at least one tile.", button);
    };
    const button = Dom.button("Check", check, "button.primary");
    const shown = rows.flatMap(({ label, tiles, seats }) => [
      Dom.make("p.row-label", label),
      seats ? Draw.trick(tiles, call, seats) : Draw.row(tiles, call),
    ]);
    const groups = asks.map((ask, index) => Quiz.options(ask, call, chosen[index], isOneTap ? check : () => {}));
    Dom.fill(this.puzzle, call && Draw.callName(call), ...shown, ...groups);
    Dom.fill(this.explanation);
    if (isOneTap) this.answer.prompt("Tap your answer. Take all the time you like.");
    else this.answer.prompt("Make your choices, then check them.", button);
  }

  /** @param {Question} ask @param {Call | null} call @param {Set<string>} chosen @param {() => void} changed */
  static options({ label = "", options, every }, call, chosen, changed) {
    const buttons = options.map((option) => {
      const tile = Tiles.named(option.name);
      const face = tile < 0 ? new Text(option.name) : Draw.tile(tile, call);
      const button = Options.button(option, face, () => {
        if (!every) chosen.clear();
        if (chosen.has(option.name)) chosen.delete(option.name);
        else chosen.add(option.name);
        for (const [at, other] of buttons.entries()) Dom.set(other, { "aria-pressed": chosen.has(options[at].name) });
        changed();
      });
      return Dom.set(button, { "aria-pressed": false });
    });
    return Dom.make("fieldset.options", Draw.sentence(label, "legend"), ...buttons);
  }

  /** @param {Drill} question @param {Set<string>[]} chosen */
  mark({ asks, reasons, praise, sum }, chosen) {
    const { root, answer, explanation } = this;
    const rights = asks.map(rightAnswers);
    const isRight = asks.every(({ every }, index) => {
      const picks = [...chosen[index]];
      const right = rights[index];
      if (every && picks.length !== right.length) return false;
      return picks.every((pick) => right.includes(pick));
    });
    this.host.marked(isRight);
    Dom.all(".options", root).forEach((group, index) => {
      for (const button of group.querySelectorAll("button")) {
        button.disabled = true;
        if (rights[index].includes(button.value)) button.classList.add("right");
        else if (chosen[index].has(button.value)) button.classList.add("wrong");
      }
    });
    const next = Dom.button("Next", () => this.next(), "button.primary");
    const truth = asks.map(({ every }, index) => Words.listed(rights[index], every ? "and" : "or")).join(", and ");
    if (isRight) answer.give("Correct.", "", next);
    else answer.warn(`Not quite. The answer: ${truth}.`, next);
    const picked = asks[0].options.filter(({ name }) => chosen[0].has(name));
    const remarks = picked.flatMap(({ says }) => (says ? [says] : []));
    if (isRight && praise) remarks.push(praise);
    const rule = this.reading && Dom.set(Dom.make("a.try", "Read about this"), { href: this.reading });
    Dom.fill(
      explanation,
      sum && SumView.draw(sum),
      Draw.reasons([...remarks, ...reasons]),
      rule,
      HelpView.invitation(),
    );
    next.focus({ preventScroll: true });
    for (const part of [explanation, answer.band]) part.scrollIntoView({ block: "nearest" });
  }

  next() {
    this.host.next();
    Focus.jump(this.puzzle, "nearest");
  }
}
