import { RULES } from "../../data/rules.js";
import { Dom } from "../../ui/dom.js";
import { Motion } from "../../ui/motion.js";

const SHAKE_MS = 1500;
/** The share of that time which has gone when the drawing begins. */
const DRAWING = 0.68;
/** How far the tiles spread, in their own widths, and how many times they are stirred. */
const SPREAD = 2.6;
const STIRS = 4;

/** Somewhere in a heap. */
function anywhere() {
  const angle = 2 * Math.PI * Math.random();
  const reach = 100 * SPREAD * Math.sqrt(Math.random());
  return `translate(${reach * Math.cos(angle)}%, ${(reach * Math.sin(angle)) / 2}%) rotate(${Math.random() / 2}turn)`;
}

/** @param {HTMLElement} root */
function shake(root) {
  const heap = Dom.find(".heap", root);
  const takers = [".holding", ".seat-1 .plate", ".seat-2 .plate", ".seat-3 .plate"].map((seat) => Dom.find(seat, root));
  const ways = takers.map((taker) => Motion.offset(heap, taker));
  const backs = RULES.tiles.map(() => Dom.make("i"));
  Dom.fill(heap, ...backs);
  for (const [at, back] of backs.entries()) {
    const stirs = Array.from({ length: STIRS }, (_, stir) => ({
      transform: anywhere(),
      opacity: 1,
      offset: (DRAWING * stir) / (STIRS - 1),
      easing: "ease-in-out",
    }));
    const drawn = [
      { opacity: 1, offset: 0.95 },
      { transform: ways[at % ways.length], opacity: 0 },
    ];
    back.animate([...stirs, ...drawn], SHAKE_MS).onfinish = () => back.remove();
  }
  const hidden = [{ opacity: 0 }, { opacity: 0, offset: 0.88 }, { opacity: 1 }];
  for (const part of Dom.all(".holding, .backs, .bidding", root)) part.animate(hidden, SHAKE_MS);
}

/** Stirs the set face down, and draws it to the four seats. The hands are already there, behind the picture.
 * @param {HTMLElement} root */
export function showShake(root) {
  if (Motion.isWelcome) requestAnimationFrame(() => shake(root));
}
