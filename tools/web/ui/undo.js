import { Dom } from "./dom.js";

/** @import { History } from "./history.js" */

const WAYS = /** @type {const} */ (["undo", "redo"]);

/** A tool's Undo and Redo buttons, and the words beside them: controls.undo() in the templates. */
export class Undo {
  /** @param {HTMLElement} root @param {() => History<any>} history the one in use @param {() => void} moved */
  constructor(root, history, moved) {
    this.root = root;
    this.history = history;
    this.moved = moved;
    for (const way of WAYS) this.button(way).addEventListener("click", () => this.move(way));
  }

  /** @param {"undo" | "redo"} way */
  button(way) {
    return Dom.find(`[data-action=${way}]`, this.root);
  }

  /** @param {"undo" | "redo"} way */
  move(way) {
    if (!this.history().next(way)) return;
    this.history().move(way);
    this.moved();
  }

  show() {
    const history = this.history();
    for (const way of WAYS) Dom.set(this.button(way), { "aria-disabled": !history.next(way) });
    const last = history.steps("undo").at(-1);
    const reminder = last && !history.news ? `Last: ${last.name}.` : "";
    for (const line of Dom.all(".undone", this.root)) Dom.patch(line, history.news);
    for (const line of Dom.all(".last-step", this.root)) Dom.patch(line, reminder);
    for (const line of Dom.all(".unsaved", this.root)) line.toggleAttribute("hidden", history.isKept);
  }
}
