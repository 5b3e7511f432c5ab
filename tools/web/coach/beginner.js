import { RULES } from "../data/rules.js";
import { Tiles } from "../game/tiles.js";
import { Turn } from "./habits/turn.js";

/** @param {Tile} tile */
const pips = (tile) => RULES.tiles[tile].high + RULES.tiles[tile].low;
/** @param {Tile} tile */
const isDouble = (tile) => RULES.tiles[tile].high === RULES.tiles[tile].low;

/** @param {Mask} hand @param {Call} call one of the numbers */
const hasDouble = (hand, { trumps }) => Tiles.list(hand & trumps).some(isDouble);

/** Of some tiles, those that pass a test, or all of them if none does. @param {Mask} tiles @param {(tile: Tile) => boolean} test */
function preferring(tiles, test) {
  const passing = Turn.those(tiles, test);
  return passing ? passing : tiles;
}

const { most } = Turn;
/** Those of some tiles that score lowest. @param {Mask} tiles @param {(tile: Tile) => number} score */
const least = (tiles, score) => Turn.most(tiles, (tile) => -score(tile));

/** A beginner ranks trumps over the rest, then doubles, and then goes by pips. @param {Mask} tiles @param {Mask} trumps */
function highest(tiles, trumps) {
  const trumpsFirst = preferring(tiles, (tile) => Tiles.has(trumps, tile));
  return most(preferring(trumpsFirst, isDouble), pips);
}

/** @param {Mask} tiles @param {Mask} trumps */
function lowest(tiles, trumps) {
  const trumpsLast = preferring(tiles, (tile) => !Tiles.has(trumps, tile));
  const doublesLast = preferring(trumpsLast, (tile) => !isDouble(tile));
  return least(doublesLast, pips);
}

/** The tiles that a beginner would as soon play as any other. @param {Turn} turn @param {Mask} open @returns {Mask} */
function naturalTiles(turn, open) {
  const { trumps } = turn;
  if (turn.tables.isLow) {
    const isDiscard = !turn.isLead && (open & turn.suit) === 0;
    return isDiscard ? most(open, pips) : least(open, pips);
  }
  if (turn.isLead) return highest(open, trumps);
  const count = (/** @type {Tile} */ tile) => turn.countOn(1 << tile);
  const isPartners = turn.position.ahead === (turn.seat + 2) % 4;
  if (isPartners) return lowest(most(open, count), trumps);
  const winners = open & turn.ahead;
  if (!winners) return lowest(least(open, count), trumps);
  // It follows suit with its best, but trumps with its cheapest.
  const plainWinners = winners & ~trumps;
  return plainWinners ? highest(plainWinners, trumps) : lowest(winners, trumps);
}

/** What a beginner does without thinking. Habits are measured against it, and a puzzle is a position where it fails. */
export const Beginner = {
  /** The longest suit; of equals, one with its double, and then the higher. @param {Mask} hand @returns {Call} */
  call(hand) {
    const numbers = Object.values(RULES.calls).filter(({ trump }) => trump !== null && trump !== RULES.doubles);
    const length = (/** @type {Call} */ { trumps }) => Tiles.size(hand & trumps);
    const greatest = Math.max(...numbers.map(length));
    const longest = numbers.filter((call) => length(call) === greatest);
    const withDouble = longest.filter((call) => hasDouble(hand, call));
    const likely = withDouble.length ? withDouble : longest;
    return likely.reduce((best, call) => (Number(call.trump) > Number(best.trump) ? call : best));
  },

  /** Four trumps, or three with their double and another, whatever has been bid. @param {Mask} hand */
  wouldBid(hand) {
    const call = Beginner.call(hand);
    const length = Tiles.size(hand & call.trumps);
    const doubles = Tiles.list(hand).filter(isDouble).length;
    return length >= 4 || (length === 3 && hasDouble(hand, call) && doubles > 1);
  },

  /** Leads high, wins cheaply, gives count to a partner who is ahead, and otherwise throws its least.
   * @param {Turn} turn @returns {Tile} */
  tile: (turn, open = turn.legal) => Tiles.list(naturalTiles(turn, open))[0],
};
