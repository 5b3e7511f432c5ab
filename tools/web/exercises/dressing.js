import { Notation } from "../game/notation.js";
import { Dom } from "../ui/dom.js";
import { Draw } from "../ui/draw.js";
import { Help } from "../ui/help.js";

/** Each plain tile, and the marked one that it stands in for. @type {WeakMap<Element, Element>} */
const marked = new WeakMap();

/** The tile that a drawing shows, which its label names first. @param {Element} drawing */
function tileIn(drawing) {
  const [name] = String(drawing.getAttribute("aria-label")).split(",");
  return Notation.tiles(name)[0];
}

/** The build draws a lesson's tiles marked. This gives them the look that it asks for, or else the reader's own.
 * @param {HTMLElement} task */
export function dress(task) {
  Draw.help = /** @type {import("../ui/help.js").Level} */ (task.dataset.look ?? Help.level);
  if ((task.dataset.help ?? "marked") === Draw.help) return;
  Dom.set(task, { "data-help": Draw.help });
  for (const drawing of task.querySelectorAll(".tile:not(.flat)")) {
    const original = marked.get(drawing) ?? drawing;
    const shown = Draw.help === "marked" ? original : /** @type {Element} */ (Draw.plainTile(tileIn(original)));
    marked.set(shown, original);
    drawing.replaceWith(shown);
  }
}
