import { Dom } from "../ui/dom.js";
import { Motion } from "../ui/motion.js";
import { YourTurn } from "./your-turn.js";

/** @param {Node} node @returns {string} */
function aloud(node) {
  if (!(node instanceof Element)) return node.textContent ?? "";
  if (node.matches("[hidden]")) return "";
  return node.getAttribute("aria-label") ?? [...node.childNodes].map(aloud).join("");
}

/** Turns the steps of a deal, printed one under another, into pages. */
export class Stepper {
  /** The deals that a page of lessons takes the reader through, and so attaches for itself. */
  static GUIDED = "#lessons_tool ~ h2 ~ .deal .moments";

  /** @param {HTMLElement} list
   * @param {((at: number) => void) | null} guide hears of each turn of a page. With one, no "Your turn" can be skipped */
  constructor(list, guide = null) {
    this.moments = Dom.all(".moment", list);
    this.guide = guide;
    this.at = 0;
    this.furthest = 0;
    this.where = Dom.make("span");
    /** A screen reader hears the words of each step, and not the whole table again. */
    this.spoken = Dom.set(Dom.make("p.unseen"), { role: "status" });
    this.back = Dom.button("‹ Back", () => this.turnTo(this.at - 1));
    this.next = Dom.button("Next ›", () => this.goOn());
    const proceed = () => {
      this.next.focus({ preventScroll: true });
      this.turnTo(this.at + 1);
    };
    for (const moment of this.moments) YourTurn.attach(moment, proceed);
    this.open(0, 0);
    list.after(Dom.make("p.buttons.stepper", this.back, this.where, this.next), this.spoken);
    list.classList.add("stepped");
  }

  static attachAll() {
    for (const list of Dom.all(".moments:has(.moment + .moment)")) {
      if (!list.matches(Stepper.GUIDED)) new Stepper(list);
    }
  }

  get last() {
    return this.moments.length - 1;
  }

  get isYourTurn() {
    return Boolean(this.moments[this.at].dataset.yourTurn);
  }

  /** Whether the reader must play a tile to go on. */
  get isHeld() {
    return Boolean(this.guide) && this.isYourTurn && this.at === this.furthest && this.at < this.last;
  }

  /** The button sticks to the foot of the screen, so it can be pressed before the step itself has come into view. */
  goOn() {
    const words = Dom.find(".words", this.moments[this.at]);
    const isUnseen = words.getBoundingClientRect().top > this.next.getBoundingClientRect().top;
    if (this.isHeld) this.urge();
    else this.turnTo(isUnseen ? this.at : this.at + 1);
  }

  urge() {
    const reply = Dom.find(".reply", this.moments[this.at]);
    Dom.fill(reply, Dom.make("p", "It is your turn. Tap a tile to go on.")).scrollIntoView({ block: "nearest" });
  }

  /** @param {number} step */
  turnTo(step) {
    const from = this.at;
    this.open(step, this.furthest);
    const before = this.moments[from];
    const after = this.moments[this.at];
    const words = Dom.find(".words", after);
    Dom.fill(this.spoken, aloud(words));
    for (const part of [Dom.find(".felt", after), words]) part.scrollIntoView({ block: "nearest" });
    if (this.at > from) Motion.between(Motion.played(before), after);
    this.guide?.(this.at);
  }

  /** @param {number} step @param {number} furthest how far the reader has been before */
  open(step, furthest) {
    const at = Math.max(0, Math.min(this.last, step));
    this.at = at;
    this.furthest = Math.max(at, furthest);
    for (const [index, moment] of this.moments.entries()) moment.classList.toggle("current", index === at);
    if (this.guide) {
      for (const reply of Dom.all(".reply", this.moments[at])) Dom.fill(reply);
    }
    Dom.fill(this.where, `${at + 1} of ${this.moments.length}`);
    Dom.set(this.back, { "aria-disabled": at === 0 });
    Dom.set(this.next, { "aria-disabled": at === this.last || this.isHeld });
    // The lessons put a Next of their own under the last step.
    const isHandedOn = Boolean(this.guide) && at === this.last;
    this.next.style.visibility = isHandedOn ? "hidden" : "";
    this.next.classList.toggle("primary", !this.isYourTurn && !isHandedOn);
  }
}
