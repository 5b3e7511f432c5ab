import { RULES } from "../data/rules.js";
import { Notation } from "../game/notation.js";
import { Refusal } from "../game/refusal.js";
import { Tiles } from "../game/tiles.js";
import { Dom } from "./dom.js";
import { Draw } from "./draw.js";

/** The whole set as buttons: one stop for Tab, with the arrow keys inside it. */
export class Picker {
  static ACROSS = 7;

  /** The triangle of tiles folded into four rows, so that each high end stays in one run. */
  static ORDER = [6, 5, 0, 4, 1, 3, 2].flatMap((high) =>
    Tiles.list(Tiles.ALL).filter((tile) => RULES.tiles[tile].high === high),
  );

  /** @param {HTMLElement} root @param {(tile: Tile, place: number) => void} tap @param {Tile[]} tiles */
  constructor(root, tap, tiles = Picker.ORDER) {
    this.tiles = tiles;
    /** @type {Call | null | undefined} */
    this.call = undefined;
    this.buttons = tiles.map((_, place) => Dom.button(null, () => tap(this.tiles[place], place)));
    const grid = Dom.fill(Dom.find(".picker", root), ...this.buttons);
    grid.addEventListener("keydown", (event) => this.move(event));
    grid.addEventListener("focusin", ({ target }) => this.rest(target));
    this.rest(this.buttons[0]);
    this.show(null, []);
  }

  /** @param {Call | null} call @param {Tile[]} chosen @param {Tile[]} spent */
  show(call, chosen, spent = []) {
    this.buttons.forEach((button, place) => {
      const tile = this.tiles[place];
      if (call !== this.call) Dom.fill(button, Draw.tile(tile, call));
      button.classList.toggle("spent", spent.includes(tile));
      Dom.set(button, { value: Tiles.name(tile), "aria-pressed": chosen.includes(tile) });
      Dom.set(button, { "aria-disabled": spent.includes(tile) ? true : null });
    });
    this.call = call;
  }

  /** @param {EventTarget | null} stop */
  rest(stop) {
    for (const button of this.buttons) button.tabIndex = button === stop ? 0 : -1;
  }

  /** @param {KeyboardEvent} event */
  move(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -Picker.ACROSS, ArrowDown: Picker.ACROSS }[event.key];
    if (!step) return;
    event.preventDefault();
    const place = this.buttons.findIndex((button) => button.tabIndex === 0);
    this.buttons[place + step]?.focus();
  }

  /** The step that a tap makes in a hand: the tile is taken out if it is there, and added if there is room.
   * @param {string} hand @param {Tile} tile @returns {[string, { hand: string }]} */
  static toggle(hand, tile) {
    const tiles = Notation.tiles(hand);
    const isHeld = tiles.includes(tile);
    if (!isHeld && tiles.length >= Tiles.HAND) throw Picker.full(Tiles.HAND);
    const after = isHeld ? tiles.filter((other) => other !== tile) : [...tiles, tile];
    return [Picker.deed(tile, isHeld), { hand: Notation.write(after) }];
  }

  /** The name of the step that a tap makes. @param {Tile} tile @param {boolean} wasChosen */
  static deed(tile, wasChosen) {
    return `${wasChosen ? "taking out" : "adding"} the ${Tiles.name(tile)}`;
  }

  /** @param {number} room */
  static full(room) {
    return new Refusal(`There is room for only ${room} tiles. Tap a chosen one to put it back.`);
  }

  /** What to say until a hand is complete; nothing once it is. @param {Tile[]} hand */
  static wanting(hand) {
    const short = Tiles.HAND - hand.length;
    if (!hand.length) return "Tap the seven tiles in your hand.";
    return short ? `A hand has 7 tiles, and you have ${hand.length}. Tap ${short} more.` : "";
  }
}
