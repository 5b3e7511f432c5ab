import { Commentary } from "../coach/commentary.js";
import { Summary } from "../coach/summary.js";
import { Auction } from "../game/auction.js";
import { Refusal } from "../game/refusal.js";
import { Tiles } from "../game/tiles.js";
import { Words } from "../game/words.js";
import { Answer } from "../ui/answer.js";
import { DealView } from "../ui/deal-view.js";
import { Dom } from "../ui/dom.js";
import { Felt } from "../ui/felt.js";
import { JudgeWorker } from "../ui/judge-worker.js";
import { Link } from "../ui/link.js";

/** @import { Deal, Step } from "../game/deal.js" */

/**
 * @typedef {object} Host
 * @property {string} [practice] the address of the practice game, if there is one
 * @property {() => void} leave
 */

const QUESTIONS = { bid: "What do you bid?", call: "What do you name?" };

/** Puts the reader back at one of their choices, and grades what they choose this time. */
export class Retry {
  /** @param {Deal} deal @param {Step} step @param {Host} host */
  constructor(deal, step, host) {
    this.deal = deal;
    this.step = step;
    this.host = host;
    this.thinking = new AbortController();
    const before = deal.before(step);
    const hand = DealView.hand(before, (tile, drawn) =>
      before.call
        ? Dom.set(
            Dom.button(drawn, () => this.play(before, tile)),
            { value: Tiles.name(tile) },
          )
        : Dom.make("span", drawn),
    );
    this.scene = Dom.make(
      "div.scene",
      Dom.set(Dom.make("div.hand", ...hand), { role: "group", "aria-label": "Your hand" }),
    );
    this.exits = Dom.make("p.buttons", Dom.button("Back to the review", host.leave));
    const band = Dom.set(Dom.make("div.answer"), { role: "status" });
    const talk = Dom.make("div.talk", band, Dom.make("p.buttons.bidding", ...this.choices(before)), this.exits);
    this.root = Dom.set(Dom.make("div.sitting.retry", this.scene, talk), { tabindex: -1 });
    this.answer = new Answer(this.root);
    Felt.show(this.scene, DealView.scene(before), false);
    this.answer.give(
      `${Summary.place(deal, step)}.`,
      typeof step === "number" ? "Which tile do you play?" : QUESTIONS[step],
    );
  }

  /** @param {Deal} before */
  choices(before) {
    /** @param {string} label @param {string} value */
    const button = (label, value) =>
      Dom.set(
        Dom.button(Words.capital(label), () => this.choose(value)),
        { value },
      );
    if (this.step === "call") return before.auction.calls.map(({ spoken, name }) => button(spoken, name));
    const offers = this.step === "bid" ? before.auction.offers(before.held(0)) : [];
    return offers.map((offer) => button(Auction.spoken(offer), Auction.write(offer)));
  }

  /** @param {Deal} before @param {Tile} tile */
  play(before, tile) {
    const objection = Commentary.objection(before, tile);
    if (objection) this.answer.warn(objection);
    else this.choose(Tiles.name(tile));
  }

  /** @param {string} choice as a link writes it */
  async choose(choice) {
    const { deal, step, answer } = this;
    this.thinking.abort();
    this.thinking = new AbortController();
    const { signal } = this.thinking;
    for (const button of Dom.all("button[value]", this.root)) {
      Dom.set(button, { "aria-pressed": button.getAttribute("value") === choice });
    }
    for (const link of Dom.all("a", this.exits)) link.remove();
    answer.prompt("Thinking…");
    try {
      const grade = await JudgeWorker.ask(
        "grade",
        { settings: deal.before(step).choose(choice).write(), step },
        signal,
      );
      const onward = !grade.isMistake && (await this.onward(choice, signal));
      if (grade.isMistake)
        return answer.warn(`Not ${Summary.naming(step, choice)}: there is a clearly better choice. Try another.`);
      answer.give("Yes.", `${Summary.verdict(grade)} ${grade.margin === "none" ? grade.reason : ""}`);
      if (onward) this.exits.append(onward);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!signal.aborted) answer.warn(error.message);
    }
  }

  /** A link to the rest of the hand. Tiles that the reader never saw are dealt to fit what they did see.
   * @param {string} choice @param {AbortSignal} signal */
  async onward(choice, signal) {
    const { deal, step, host } = this;
    const whole = deal.before(step);
    if (!deal.isWhole) {
      whole.hands = (await JudgeWorker.ask("fillIn", { settings: deal.write(), step }, signal)).map(Tiles.list);
    }
    whole.isUnheard = false;
    const href = host.practice + Link.fragment(whole.choose(choice).write());
    return host.practice && Dom.set(Dom.make("a.button.primary", "Play on from here"), { href });
  }
}
