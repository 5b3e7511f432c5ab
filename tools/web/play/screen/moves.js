import { Dom } from "../../ui/dom.js";
import { Drawer } from "../../ui/drawer.js";
import { Help } from "../../ui/help.js";
import { behindHint } from "./behind-hint.js";
import { Piles } from "./piles.js";
import { stillOut } from "./still-out.js";

/** @import { Board } from "../board.js" */

/** The buttons under the hand. Each has a place of its own, and is there only while it can be used. */
export class Moves {
  /** @param {HTMLElement} root @param {Board} board */
  constructor(root, board) {
    this.board = board;
    this.buttons = Dom.all(".moves button", root);
    const drawer = new Drawer(Dom.find(".drawer.aside", root));
    /** @type {Record<string, () => unknown>} */
    const deeds = {
      undo: () => (board.remark?.kind === "renege" ? board.tell(null) : board.move("undo")),
      out: () => drawer.show("Still out", stillOut(board.deal)),
      redo: () => board.move("redo"),
      skip: () => board.skipToEnd(),
      hint: () => board.hint(),
      show: () => drawer.show("Why", behindHint(board)),
      go: () => board.goOn(),
      again: () => board.remark?.kind === "failure" && board.remark.again(),
    };
    for (const button of this.buttons) button.addEventListener("click", () => deeds[String(button.dataset.action)]());
    for (const [side, pile] of Dom.all(".pile", root).entries()) {
      pile.addEventListener("click", () => {
        const { title, parts } = Piles.spread(board.deal, side);
        drawer.show(title, parts);
      });
    }
  }

  /** The last place holds the one thing that would move the game on. */
  get onward() {
    const { remark, isYours, isOver, computer } = this.board;
    if (remark?.kind === "failure") return "again";
    if (remark?.kind === "plan" || (remark?.kind === "tile" && remark.contrast)) return "show";
    if (isYours) return remark?.kind === "tile" || remark?.kind === "renege" ? "" : "hint";
    return isOver || computer.movesAlone ? "" : "go";
  }

  get available() {
    const { deal, seating, remark, isSittingOut, isWaiting } = this.board;
    if (isWaiting) return remark?.kind === "failure" ? ["again"] : [];
    const isCounted = deal.phase === "playing" && Help.level !== "real";
    const canRedo = Boolean(seating.history.next("redo"));
    const canSkip = deal.phase === "playing" && (isSittingOut || (isCounted && deal.isDecided));
    return [
      (remark?.kind === "renege" || seating.history.next("undo")) && "undo",
      isCounted && !isSittingOut && "out",
      canRedo ? "redo" : canSkip && "skip",
      this.onward,
    ];
  }

  draw() {
    const { available } = this;
    for (const button of this.buttons) {
      const action = String(button.dataset.action);
      button.hidden = !available.includes(action);
      // It stays in place while the computer thinks, so that the keyboard keeps its focus.
      if (action === "go") Dom.set(button, { "aria-disabled": this.board.computer.isThinking });
    }
  }
}
