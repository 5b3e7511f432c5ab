import { RULES } from "../data/rules.js";
import { Auction } from "../game/auction.js";
import { Tiles } from "../game/tiles.js";
import { Words } from "../game/words.js";
import { Dom } from "./dom.js";
import { Draw } from "./draw.js";

/** @import { Scene } from "./felt.js" */
/** @import { Deal } from "../game/deal.js" */

const NOBODY = -1;

/** Pictures of a deal. */
export const DealView = {
  /** @param {Deal} deal @returns {Scene} */
  scene(deal, plays = deal.played.length) {
    const { auction, terms } = deal;
    const position = terms ? deal.position(plays) : null;
    const said = RULES.seats.map(() => "");
    for (const [place, turn] of auction.turns.entries()) {
      if (!deal.isUnheard || turn.bid === deal.bid) said[auction.seatOf(place)] = Words.capital(Auction.spoken(turn));
    }
    const toSpeak = deal.phase === "passed" ? NOBODY : deal.turn;
    const earlierTricks = position ? Math.max(0, position.tricks.length - 1) : 0;
    return {
      call: deal.call,
      trick: position ? position.latest : { leader: toSpeak, tiles: [] },
      held: Tiles.HAND - earlierTricks,
      namesCall: true,
      players: terms?.players ?? [...RULES.seats.keys()],
      said,
      bidder: deal.bid ? deal.bidder : null,
      needs: position ? [position.needs.toMake, position.needs.toSet] : null,
      last: position?.tricks.at(-2) ?? null,
    };
  },

  /** A played tile leaves its place empty, so that the others stay under the thumb.
   * @param {Deal} deal @param {(tile: Tile, drawn: Node) => HTMLElement} wrap */
  hand(deal, wrap, plays = deal.played.length) {
    const tiles = deal.call ? Tiles.inOrder(Tiles.mask(deal.hands[0]), deal.call) : deal.hands[0];
    const held = deal.held(0, plays);
    return tiles.map((tile) => (Tiles.has(held, tile) ? wrap(tile, Draw.tile(tile, deal.call)) : Dom.make("i.gap")));
  },

  /** @param {{ totals: number[], rules: Deal["rules"] }} match */
  score: ({ totals, rules: { scoring, goal } }) =>
    ["We", "They"].map((side, index) => {
      if (scoring === "points") return Dom.make("span", side, Dom.make("b.points", ` ${totals[index]}`));
      const number = Dom.set(Dom.make("span", `: ${totals[index]}`), { "aria-hidden": true }); // the tally says it
      return Dom.make("span", side, number, Draw.tally(totals[index], goal));
    }),
};
