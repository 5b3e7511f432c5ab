import { Tiles } from "../game/tiles.js";
import { Dom } from "./dom.js";
import { Draw } from "./draw.js";

/** @param {number} adds */
function signed(adds) {
  if (adds > 0) return `+${adds}`;
  if (adds < 0) return `−${-adds}`;
  return "0";
}

/** A hand with the rule of nine written on it, so that a reader can check their own arithmetic. */
export const SumView = {
  /** @param {import("../bidding/sums.js").Sum} sum */
  draw(sum) {
    const { hand, call, forCall, forShortness, total } = sum;
    const tiles = Tiles.inOrder(hand, call).map((tile) =>
      Dom.make("span", Draw.tile(tile, call), Dom.make("b.adds", signed(sum.adds(tile)))),
    );
    const extras = [
      forCall !== 0 && Dom.make("small", `${signed(forCall)} call`),
      forShortness !== 0 && Dom.make("small", `${signed(forShortness)} short`),
    ];
    return Dom.make("div.tiles.sum", ...tiles, Dom.make("span.total", ...extras, Dom.make("b.adds", `= ${total}`)));
  },
};
