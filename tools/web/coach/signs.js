import { RULES } from "../data/rules.js";
import { Tiles } from "../game/tiles.js";
import { Turn } from "./habits/turn.js";

/** @import { SeatView } from "../engine/seat-view.js" */

/** @param {Tile} tile */
const doubleOver = (tile) => Tiles.of(RULES.tiles[tile].high, RULES.tiles[tile].high);

/** Whether a discard can be a sign. Count is given for its own sake. @param {Call} call @param {Tile} tile */
function canSignal(call, tile) {
  const { high, low, count } = RULES.tiles[tile];
  return high !== low && count === 0 && !Tiles.has(call.trumps, tile) && !Tiles.has(call.trumps, doubleOver(tile));
}

/** A seat's first tile that could be a sign, among its discards on partner's leads. @param {SeatView} seatView @param {Seat} seat */
function firstSign({ position }, seat) {
  const { call } = position;
  for (const { leader, tiles } of position.tricks) {
    const [led, , thrown] = tiles;
    if (leader !== (seat + 2) % 4 || thrown === undefined) continue;
    if (!Tiles.has(call.follows[call.leads[led]], thrown) && canSignal(call, thrown)) return thrown;
  }
}

/** Indicating, in its usual form: your first free discard on partner's lead shows the double of its high end. */
export const Signs = {
  /** @param {SeatView} seatView */
  areWelcome: ({ view, terms }) => view.rules?.indicating === "yes" && terms.call.aim === "points",

  /** The tiles that would truly show a double now. @param {SeatView} seatView @returns {Mask} */
  toSend(seatView) {
    const turn = Turn.of(seatView);
    const isDiscardOnPartnersLead = turn.position.down === 2 && !(turn.held & turn.suit);
    if (!isDiscardOnPartnersLead || firstSign(seatView, turn.seat) !== undefined) return 0;
    return Turn.those(turn.held, (tile) => canSignal(turn.tables.call, tile) && Tiles.has(turn.held, doubleOver(tile)));
  },

  /** The offs that lead to the double that partner has shown. @param {SeatView} seatView @returns {Mask} */
  toFollow(seatView) {
    const turn = Turn.of(seatView);
    const sign = firstSign(seatView, (turn.seat + 2) % 4);
    if (!turn.isLead || sign === undefined) return 0;
    const mayBeWithPartner = turn.unseen & ~turn.position.barred[(turn.seat + 2) % 4];
    if (!Tiles.has(mayBeWithPartner, doubleOver(sign))) return 0;
    return Turn.those(turn.offs, (tile) => doubleOver(tile) === doubleOver(sign));
  },

  /** The reason for a tile that sends or follows a sign, or nothing. @param {SeatView} seatView @param {Tile} tile */
  explain(seatView, tile) {
    if (!Signs.areWelcome(seatView)) return "";
    const double = Tiles.name(doubleOver(tile));
    if (Tiles.has(Signs.toSend(seatView), tile)) return `Its high end shows your partner that you hold the ${double}.`;
    if (Tiles.has(Signs.toFollow(seatView), tile))
      return `Your partner’s discard may have shown the ${double}, and this leads to it.`;
    return "";
  },
};
