import { Tricks } from "../../game/tricks.js";
import { Words } from "../../game/words.js";
import { Dom } from "../../ui/dom.js";
import { Draw } from "../../ui/draw.js";

/** @import { Deal } from "../../game/deal.js" */

const SIDES = ["Our tricks", "Their tricks"];

/** One side's tricks. A finished trick stays in the middle until the next lead. @param {Deal} deal @param {number} side */
function tricksOf(deal, side) {
  if (!deal.terms) return [];
  const position = deal.position();
  const gathered = deal.phase === "over" ? position.tricks : position.tricks.slice(0, -1);
  const tricks = gathered.map(({ leader, tiles }) => ({ order: position.order(leader), tiles }));
  return tricks.filter(({ order, tiles }) => order[Tricks.winner(position.call, tiles)] % 2 === side);
}

/** The tricks that lie beside each side. */
export const Piles = {
  /** @param {HTMLElement} cloth @param {Seat} seat */
  ofSeat: (cloth, seat) => Dom.find(`.pile[value="${Math.max(0, seat) % 2}"]`, cloth),

  /** @param {HTMLElement} cloth @param {Deal} deal */
  draw(cloth, deal) {
    for (const [side, name] of SIDES.entries()) {
      const tricks = tricksOf(deal, side);
      const pile = Piles.ofSeat(cloth, side);
      const showing = `${Draw.help} ${tricks.flatMap(({ tiles }) => tiles)}`;
      if (pile.dataset.showing === showing) continue;
      const rows = tricks.map(({ tiles }) => Dom.make("span", ...tiles.map((tile) => Draw.tile(tile, deal.call))));
      Dom.patch(pile, ...rows);
      Dom.set(pile, {
        "aria-label": `${name}: ${rows.length}`,
        disabled: rows.length ? null : "",
        "data-showing": showing,
      });
    }
  },

  /** One pile, large enough to read. @param {Deal} deal @param {number} side */
  spread: (deal, side) => ({
    title: SIDES[side],
    parts: tricksOf(deal, side).map(({ order, tiles }) => Draw.trick(tiles, deal.call, Words.players(order))),
  }),
};
