import { Refusal } from "../game/refusal.js";
import { Words } from "../game/words.js";
import { Dom } from "./dom.js";
import { Draw } from "./draw.js";

/** @import { Child } from "./dom.js" */

/** The band in a tool where its short answer, prompt or complaint appears. Screen readers speak it. */
export class Answer {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.band = Dom.find(".answer", root);
  }

  /** What is wrong, if the band says that anything is. */
  get complaint() {
    if (!this.band.matches(".bad")) return "";
    return this.band.firstChild?.textContent ?? "";
  }

  /** @param {string} text @param {Child} extra */
  prompt(text, extra = null) {
    this.show("answer", Draw.sentence(text), extra);
  }

  /** @param {string} headline @param {string} text @param {Child} extra */
  give(headline, text, extra = null) {
    this.show("answer good", Dom.make("p", Draw.sentence(headline, "b"), " ", Draw.sentence(text, "span")), extra);
  }

  /** Bad news in our own words, so any tile in it is drawn. @param {string} text @param {Child} extra */
  warn(text, extra = null) {
    this.show("answer bad", Draw.sentence(text), extra);
    this.reveal();
  }

  reveal() {
    this.band.scrollIntoView({ block: "nearest" });
  }

  /** The reader's own words may be in it, so it stays plain text. @param {string} text @param {Child} extra */
  complain(text, extra = null) {
    this.show("answer bad", Dom.make("p", Words.clipped(text)), extra);
  }

  /** Runs something that reads input, and shows any refusal. @param {() => void} attempt */
  guard(attempt) {
    try {
      attempt();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.complain(error.message);
    }
  }

  /** @param {string} style @param {HTMLElement} words @param {Child} extra */
  show(style, words, extra) {
    Dom.set(this.band, { class: style });
    const isGroup = extra && !(extra instanceof HTMLButtonElement);
    // A screen reader repeats a complaint only if it is drawn afresh, and `patch` would lose a group's buttons.
    if (this.complaint || isGroup) Dom.fill(this.band, words, extra);
    else Dom.patch(this.band, words, extra);
  }
}
