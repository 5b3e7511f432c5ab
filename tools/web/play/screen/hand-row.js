import { RULES } from "../../data/rules.js";
import { Tiles } from "../../game/tiles.js";
import { DealView } from "../../ui/deal-view.js";
import { Dom } from "../../ui/dom.js";
import { Draw } from "../../ui/draw.js";

/** @import { Board } from "../board.js" */

/** A finger that moves less than this is tapping. */
const DRAG_PX = 14;
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

/** @param {Event} event */
const buttonAt = ({ target }) => (target instanceof Element ? target.closest("button") : null);

/** The reader's tiles. A tap plays one, and a drag, or Shift with an arrow key, moves it along the row. */
export class HandRow {
  /** @param {HTMLElement} root @param {Board} board */
  constructor(root, board) {
    this.root = root;
    this.board = board;
    /** @type {{ button: HTMLButtonElement, from: number } | null} */
    this.drag = null;
    this.wasDragged = false;
    root.addEventListener("click", (event) => this.tap(event));
    root.addEventListener("keydown", (event) => this.press(event));
    root.addEventListener("pointerdown", (event) => this.lift(event));
    addEventListener("pointermove", (event) => this.carry(event));
    addEventListener("pointerup", (event) => this.drop(event.clientX));
    addEventListener("pointercancel", () => this.drag && this.drop(this.drag.from));
  }

  get order() {
    return this.board.order ?? DealView.order(this.board.deal);
  }

  draw() {
    const { root, board } = this;
    const { deal, remark } = board;
    root.classList.toggle("all-hands", board.isSittingOut);
    if (board.isSittingOut) return void Dom.patch(root, ...RULES.seats.map((_, seat) => this.openHand(seat)));
    const hinted = remark?.kind === "tile" ? remark.tile : undefined;
    const reneged = remark?.kind === "renege" ? remark.tile : undefined;
    /** @param {Tile} tile @param {Node} drawn */
    const button = (tile, drawn) => {
      if (tile === reneged) return Dom.make("i.gap");
      return Dom.set(Dom.make("button", drawn), { type: "button", value: Tiles.name(tile) });
    };
    // A tile that stays keeps its button, and so keeps the focus, or the finger that is dragging it.
    const kept = (/** @type {HTMLElement} */ place) =>
      Dom.all("button", root).find((old) => old.firstChild?.isEqualNode(place.firstChild)) ?? place;
    Dom.arrange(root, DealView.hand(deal, button, deal.played.length, this.order).map(kept));
    for (const one of root.querySelectorAll("button"))
      one.classList.toggle("hinted", Tiles.named(one.value) === hinted);
  }

  /** One who sits out may look at every hand. @param {Seat} seat */
  openHand(seat) {
    const { deal } = this.board;
    const tiles = Tiles.list(deal.held(seat)).sort((a, b) => b - a);
    return Dom.make("div", Dom.make("b", RULES.seats[seat]), Draw.row(tiles, deal.call));
  }

  /** @param {MouseEvent} event */
  tap(event) {
    const button = buttonAt(event);
    const endsADrag = event.detail > 0 && this.wasDragged;
    if (button && !endsADrag) this.board.play(Tiles.named(button.value));
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const button = buttonAt(event);
    const way = ARROWS[event.key];
    if (!button || !way || event.altKey) return;
    event.preventDefault();
    const buttons = Dom.all("button", this.root);
    if (event.shiftKey) this.shift(button, way);
    (event.shiftKey ? button : buttons[buttons.indexOf(button) + way])?.focus();
  }

  /** @param {PointerEvent} event */
  lift(event) {
    const button = buttonAt(event);
    this.wasDragged = false;
    this.drag = button && { button, from: event.clientX };
  }

  /** @param {PointerEvent} event */
  carry({ clientX }) {
    if (!this.drag) return;
    const { button, from } = this.drag;
    this.wasDragged ||= Math.abs(clientX - from) > DRAG_PX;
    if (this.wasDragged) Dom.set(button, { style: `translate: ${clientX - from}px -0.5rem; z-index: 1` });
  }

  /** @param {number} to */
  drop(to) {
    if (!this.drag) return;
    const { button, from } = this.drag;
    this.drag = null;
    button.removeAttribute("style");
    if (this.wasDragged && button.isConnected) this.shift(button, Math.round((to - from) / button.offsetWidth));
  }

  /** @param {HTMLButtonElement} button @param {number} places to the right */
  shift(button, places) {
    const tile = Tiles.named(button.value);
    const order = this.order.filter((other) => other !== tile);
    order.splice(Math.max(0, this.order.indexOf(tile) + places), 0, tile);
    this.board.arrange(order);
  }
}
