import { Dom } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** A panel that lies over the page until it is closed: controls.drawer() in the templates. */
export class Drawer {
  /** @param {HTMLElement} dialog */
  constructor(dialog) {
    this.dialog = /** @type {HTMLDialogElement} */ (dialog);
    dialog.addEventListener("click", ({ target }) => {
      const isLeaving = target instanceof Element && target.closest("a, [data-closes]");
      if (target === dialog || isLeaving) this.dialog.close();
    });
  }

  open() {
    if (!this.dialog.open) this.dialog.showModal();
    this.dialog.scrollTo(0, 0);
  }

  /** @param {string} title @param {Child[]} parts */
  show(title, parts) {
    Dom.fill(Dom.find("h2", this.dialog), title);
    Dom.fill(Dom.find(".within", this.dialog), ...parts);
    this.open();
  }
}
