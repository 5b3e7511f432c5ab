import { Turn } from "../../web/coach/habits/turn.js";
import { RULES } from "../../web/data/rules.js";
import { Tiles } from "../../web/game/tiles.js";

/** @param {Tile} tile */
const pips = (tile) => RULES.tiles[tile].high + RULES.tiles[tile].low;
/** @param {Tile} tile */
const isDouble = (tile) => RULES.tiles[tile].high === RULES.tiles[tile].low;

/** What a beginner does without thinking. Habits are measured against it, and a puzzle is a position where it fails. */
export const Natural = {
  /** The longest suit; of equals, one with its double, and then the higher. @param {Mask} hand @returns {Call} */
  call(hand) {
    const numbers = Object.values(RULES.calls).filter(({ trump }) => trump !== null && trump !== RULES.doubles);
    const merit = (/** @type {Call} */ { trumps, trump, ranking }) =>
      16 * Tiles.size(hand & trumps) + 8 * Number(Tiles.has(hand, ranking[Number(trump)][0])) + Number(trump);
    return numbers.reduce((best, call) => (merit(call) > merit(best) ? call : best));
  },

  /** Four trumps, or three with their double and another, whatever has been bid. @param {Mask} hand */
  wouldBid(hand) {
    const { trumps, trump, ranking } = Natural.call(hand);
    const length = Tiles.size(hand & trumps);
    const hasTop = Tiles.has(hand, ranking[Number(trump)][0]);
    return length >= 4 || (length === 3 && hasTop && Tiles.list(hand).filter(isDouble).length > 1);
  },

  /** Leads high, wins cheaply, gives count to a partner who is ahead, and otherwise throws its least.
   * @param {Turn} turn @returns {Tile} */
  tile(turn, open = turn.legal) {
    /** @param {Mask} tiles @param {(tile: Tile) => number} score */
    const most = (tiles, score) => Tiles.list(Turn.most(tiles, score))[0];
    const isTrump = (/** @type {Tile} */ tile) => Tiles.has(turn.trumps, tile);
    const height = (/** @type {Tile} */ tile) => 40 * Number(isTrump(tile)) + 20 * Number(isDouble(tile)) + pips(tile);
    if (turn.tables.isLow) return most(open, (tile) => (turn.isLead || open & turn.suit ? -1 : 1) * pips(tile));
    if (turn.isLead) return most(open, height);
    const isPartners = turn.position.ahead === (turn.seat + 2) % 4;
    if (open & turn.ahead && !isPartners)
      return most(open & turn.ahead, (tile) => (isTrump(tile) ? -1 : 1) * height(tile));
    return most(open, (tile) => (isPartners ? 100 : -100) * turn.countOn(1 << tile) - height(tile));
  },
};
