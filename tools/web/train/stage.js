import { Refusal } from "../game/refusal.js";
import { Dom } from "../ui/dom.js";

/** The part of the page on which puzzles are shown, one at a time. */
export class Stage {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.heading = Dom.find(".stage-title", root);
    this.holder = Dom.find(".stage", root);
    /** What is on it, so that news from elsewhere does not wipe out a reader's answer. */
    this.showing = "";
    /** Why the judge cannot be asked, if it cannot. */
    this.failure = "";
  }

  /** Clears it for something new. Says whether that was needed.
   * @param {string} showing @param {string} title @param {{ place: number, steps: number }} [progress] */
  open(showing, title, progress) {
    if (showing === this.showing) return false;
    this.showing = showing;
    Dom.fill(this.holder);
    Dom.fill(this.heading, title).focus({ preventScroll: true });
    Dom.fill(Dom.find(".steps-done", this.root), progress && `${progress.place + 1} of ${progress.steps}`);
    scrollTo(0, 0);
    return true;
  }

  wait() {
    const words = Dom.set(Dom.make("p.waiting", this.failure || "Shaking for a good one…"), { role: "status" });
    Dom.fill(this.holder, words, this.failure && Dom.button("Try again", () => location.reload()));
  }

  /** Does something that needs the judge. If that fails while the reader is waiting, they are told. @param {() => Promise<unknown>} work */
  async guard(work) {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.failure = error.message;
      if (this.holder.querySelector(".waiting")) this.wait();
    }
  }
}
