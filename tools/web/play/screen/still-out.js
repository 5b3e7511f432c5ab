import { RULES } from "../../data/rules.js";
import { Tiles } from "../../game/tiles.js";
import { Tracking } from "../../game/tracking.js";
import { Words } from "../../game/words.js";
import { Dom } from "../../ui/dom.js";
import { Draw } from "../../ui/draw.js";

/** What the reader could know by keeping track: the tiles that matter in the other hands, and who has shown out.
 * @param {import("../../game/deal.js").Deal} deal */
export function stillOut(deal) {
  const { position, layouts } = Tracking.under(deal.position().terms, deal.hands[0], deal.played);
  const { call, voids } = position;
  const unseen = Tiles.inOrder(Tiles.mask(layouts.tiles), call);
  /** @param {string} label @param {(tile: Tile) => boolean} isWanted */
  const row = (label, isWanted) => {
    const tiles = unseen.filter(isWanted);
    return Dom.make("div.out", Dom.make("b", label), tiles.length ? Draw.row(tiles, call) : Dom.make("p", "None"));
  };
  const shownOut = [1, 2, 3].filter((seat) => voids[seat].size > 0);
  const lines = shownOut.map((seat) => {
    const suits = [...voids[seat].keys()].map((suit) => RULES.suits[suit]);
    return Dom.make("p", `${RULES.seats[seat]} has no ${Words.listed(suits, "or")}.`);
  });
  return [
    call.trump !== null && row("Trumps", (tile) => Tiles.has(call.trumps, tile)),
    call.aim === "points" && row("Count", (tile) => RULES.tiles[tile].count > 0),
    row("Doubles", (tile) => RULES.tiles[tile].high === RULES.tiles[tile].low),
    ...(lines.length ? lines : [Dom.make("p", "Everyone has followed suit so far.")]),
  ];
}
