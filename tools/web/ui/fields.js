import { Dom } from "./dom.js";
import { Typing } from "./typing.js";

/** @import { State } from "./settings.js" */

/** Only such a field is read as tiles: in any other, 5-6 may be a score. @param {HTMLElement} field */
const holdsTiles = (field) => field.matches("[data-tiles]");

/** A tool's named controls: what the reader types or chooses in them, and what they show. */
export class Fields {
  /** @param {HTMLElement} root @param {(key: string, value: string, field: HTMLInputElement) => void} edited */
  constructor(root, edited) {
    this.root = root;
    /** @param {Event} event */
    const read = (event) => {
      const field = /** @type {HTMLInputElement} */ (event.target);
      if (!holdsTiles(field)) return edited(field.name, field.value, field);
      // Half a tile is no mistake, and is no part of the state: the picker and Undo carry on from the whole ones.
      const isPlay = field.name === "played";
      const tiles = Typing.tidied(field.value, isPlay) ?? Typing.finishedPart(field.value, isPlay);
      const isMidEdit = event.type === "input" && (field.selectionEnd ?? 0) < field.value.length;
      if (tiles !== null || !isMidEdit) edited(field.name, tiles ?? field.value, field);
    };
    root.addEventListener("input", read);
    root.addEventListener("change", read);
  }

  /** What the reader has just done in a field, as the name of a step. @param {HTMLInputElement} field */
  static deed(field) {
    if (field.type === "text") return "your typing";
    return `choosing “${(field.querySelector(":checked") ?? field.closest("label"))?.textContent}”`;
  }

  /** @param {State} state @param {HTMLElement | null} source a field to leave as the reader typed it */
  show(state, source) {
    for (const field of /** @type {HTMLInputElement[]} */ (Dom.all("[name]", this.root))) {
      const value = state[field.name];
      // Setting a field costs a layout, even to what it holds already.
      if (field.type === "radio") {
        if (field.checked !== (field.value === value)) field.checked = !field.checked;
      } else if (field !== source) {
        const text = holdsTiles(field) ? value.replace(/([\d?]),(?=\d-|[?A-Z])/g, "$1 ") : value;
        if (field.value !== text) field.value = text;
      }
    }
  }

  /** Repeats a complaint under the field that caused it: with the keyboard up, the answer is out of sight.
   * @param {HTMLElement | null} source @param {string} complaint */
  echo(source, complaint) {
    for (const echo of Dom.all(".echo", this.root)) {
      Dom.patch(echo, echo.previousElementSibling?.contains(source) && complaint);
    }
  }
}
