import { RULES } from "../data/rules.js";
import { Tiles } from "../game/tiles.js";
import { Words } from "../game/words.js";
import { Dom } from "../ui/dom.js";
import { Draw } from "../ui/draw.js";

/**
 * From exercise.py.
 * @typedef {object} Reply what comes of one answer
 * @property {string} name
 * @property {"right" | "wrong" | "refused"} verdict
 * @property {string} says
 * @property {[Seat, Tile[]][]} tricks
 * @property {Tile[][]} layout
 */

/** Lets the reader answer a lesson or a puzzle. The build has already worked out every reply. */
export class Exercise {
  /** @param {HTMLElement} root @param {(option: number) => void} solved */
  constructor(root, solved) {
    /** @type {{ call: string, options: Reply[] }} */
    const { call, options } = JSON.parse(root.dataset.exercise ?? "");
    this.root = root;
    this.options = options;
    this.call = RULES.calls[call];
    this.table = root.querySelector(".on-table");
    this.before = [...(this.table?.children ?? [])];
    this.buttons = Dom.all(".options > span", root).map((label, index) => {
      const button = Dom.button(label.firstChild, () => {
        this.answer(options[index], button);
        if (options[index].verdict === "right") solved(index);
      });
      label.replaceWith(Dom.set(button, { value: options[index].name }));
      return button;
    });
    this.reset();
  }

  reset() {
    for (const button of this.buttons) button.className = "";
    this.table?.replaceChildren(...this.before);
    this.root.classList.remove("solved");
    Dom.fill(Dom.find(".reply", this.root)).className = "reply";
  }

  /** Shows it as solved before. Progress from an older edition may not say how. @param {number | undefined} option */
  solve(option) {
    const right = [option ?? -1, ...this.options.keys()].find((at) => this.options[at]?.verdict === "right") ?? 0;
    this.answer(this.options[right], this.buttons[right]);
  }

  /** @param {Reply} reply @param {HTMLElement} button */
  answer({ verdict, says, tricks, layout }, button) {
    const isRight = verdict === "right";
    this.reset();
    this.root.classList.toggle("solved", isRight);
    button.className = isRight ? "right" : "wrong";
    if (tricks.length && !layout.length) this.table?.replaceChildren(this.trick(tricks[0]));
    const lead = Dom.make("b", { right: "Yes. ", wrong: "Try again. ", refused: "Not allowed. " }[verdict]);
    const sentence = Draw.sentence(says);
    sentence.prepend(lead);
    const note = Dom.find(".note", this.root);
    const more = isRight ? [note.textContent && note.cloneNode(true)] : this.punishment(layout, tricks);
    Dom.fill(Dom.find(".reply", this.root), sentence, ...more).classList.add(verdict);
  }

  /** @param {[Seat, Tile[]]} played */
  trick([leader, tiles]) {
    return Draw.trick(tiles, this.call, Draw.seatsFrom(leader));
  }

  /** @param {Tile[][]} layout @param {[Seat, Tile[]][]} tricks */
  punishment(layout, tricks) {
    if (!layout.length) return [];
    const hands = [1, 2, 3]
      .filter((seat) => layout[seat].length)
      .map((seat) => `${RULES.seats[seat]} has ${layout[seat].map(Tiles.name).join(" ")}`);
    return [Draw.sentence(`Suppose ${Words.listed(hands)}. Then your side loses:`), ...tricks.map(this.trick, this)];
  }
}
