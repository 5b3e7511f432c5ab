import { RULES } from "../data/rules.js";
import { Auction } from "../game/auction.js";
import { Random } from "../game/random.js";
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

  /** The same once a finished trick has been gathered up. @param {Deal} deal @returns {Scene} */
  cleared(deal) {
    const scene = { ...DealView.scene(deal), last: null };
    if (!deal.terms || deal.position().table.length) return scene;
    return { ...scene, trick: { leader: deal.turn, tiles: [] }, held: Tiles.HAND - deal.position().tricks.length };
  },

  /** The reader's seven tiles, sorted. At a real table they stand as they were drawn. @param {Deal} deal @returns {Tile[]} */
  order({ hands: [dealt], call }) {
    const hand = Tiles.mask(dealt);
    if (Draw.help === "real") return new Random(hand).shake().filter((tile) => Tiles.has(hand, tile));
    return call ? Tiles.inOrder(hand, call) : dealt;
  },

  /** A played tile leaves its place empty, so that the others stay under the thumb.
   * @param {Deal} deal @param {(tile: Tile, drawn: Node) => HTMLElement} wrap @param {Tile[]} [order] */
  hand(deal, wrap, plays = deal.played.length, order = undefined) {
    const held = deal.held(0, plays);
    return (order ?? DealView.order(deal)).map((tile) =>
      Tiles.has(held, tile) ? wrap(tile, Draw.tile(tile, deal.call)) : Dom.make("i.gap"),
    );
  },

  /** The table as it would be with a tile that the reader may not play. @param {Deal} deal @param {Tile} tile @returns {Scene} */
  withRenege(deal, tile) {
    const scene = DealView.scene(deal);
    const { table } = deal.position();
    return {
      ...scene,
      trick: { leader: table.length ? scene.trick.leader : 0, tiles: [...table, tile] },
      hidesWinner: true,
    };
  },
};
