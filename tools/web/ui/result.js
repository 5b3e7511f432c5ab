import { Dom } from "./dom.js";
import { Focus } from "./focus.js";

/** @import { Child } from "./dom.js" */

/** A tool's long answer. Each drawing gives it afresh, and only what differs from the last is put on the page. */
export class Result {
  /** @param {{ root: HTMLElement, answer: { band: HTMLElement } }} tool */
  constructor({ root, answer }) {
    this.element = Dom.find(".result", root);
    /** @type {Child[]} */
    this.parts = [];
    /** @type {Record<string, string | number | null>} */
    this.data = {};
    this.there = Dom.button(null, () => Focus.jump(this.element));
    this.back = Dom.button("Back to the tiles", () => Focus.reveal(answer.band), "button.return");
    this.isInSight = true;
    new IntersectionObserver((changes) => {
      for (const { isIntersecting } of changes) this.isInSight = isIntersecting;
    }).observe(this.element);
  }

  /** @param {Child[]} parts @param {Result["data"]} data its `data-` attributes */
  give(parts, data = {}) {
    this.parts = parts;
    this.data = data;
  }

  forget() {
    this.give([]);
  }

  show() {
    const { element, parts, data } = this;
    for (const key of Object.keys({ ...element.dataset, ...data })) {
      Dom.set(element, { [`data-${key}`]: data[key] ?? null });
    }
    Dom.patch(element, ...parts, parts.length > 0 && this.back);
    if (this.isInSight || !element.querySelector(".long")) return;
    // A long part that is out of sight waits for the next frame, so that the short answer is drawn first.
    element.classList.add("waiting");
    requestAnimationFrame(() => setTimeout(() => element.classList.remove("waiting")));
  }

  /** The button that takes the reader from the short answer to this one. */
  why(label = "Why?") {
    return Dom.patch(this.there, label);
  }
}
