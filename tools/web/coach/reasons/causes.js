import { NETWORK } from "../../engine/trained-network.js";
import { Tiles } from "../../game/tiles.js";

/** @import { Games } from "../../engine/games.js" */
/** @import { SeatView } from "../../engine/seat-view.js" */

/**
 * A deal that the better tile won and the worse one lost. Each line is the rest of the play.
 * @typedef {{ hands: Int32Array, weight: number, good: Tile[], bad: Tile[], turnedOn: Mask }} Swing
 */

/** Only the likeliest so many swings are played to the last trick. */
const MOST_SWINGS = 40;
/** A tile is the cause if it turned at least this share of them. */
const MOSTLY = 0.5;

/** Why one tile beat another, from the deals in which both were played out. */
export const Causes = {
  /** Points are five count tiles and seven tricks, so a swing turns on the count tiles that change sides. Where one
   * trick decides the bid, it turns on the tile that this seat plays to that trick.
   * @param {SeatView} seatView @param {Games} games @param {Tile} better @param {Tile} worse @returns {Swing[]} */
  swings(seatView, games, better, worse) {
    const bads = games.after(worse);
    const goods = games.after(better).slice(0, bads.length);
    const swung = goods.flatMap(({ hands, weight, line, isWon }, at) =>
      isWon && !bads[at].isWon ? [{ hands, weight, good: line, bad: bads[at].line }] : [],
    );
    const likeliest = swung.sort((a, b) => b.weight - a.weight).slice(0, MOST_SWINGS);
    return likeliest.map(({ hands, weight, good, bad }) => {
      if (seatView.packed.toSet === 1) {
        const setting = seatView.seat % 2 === 0 ? bad : good;
        return { hands, weight, good, bad, turnedOn: lastTrick(seatView, setting) & seatView.view.hand };
      }
      const wholeGood = toTheEnd(seatView, hands, good);
      // Count that falls once the hand is lost did not lose it.
      const turnedOn = countTaken(seatView, wholeGood).ours & countTaken(seatView, bad).theirs;
      return { hands, weight, good: wholeGood, bad, turnedOn };
    });
  },

  /** The tile that most of the swings turned on, if there is one. @param {Swing[]} swings @returns {Tile | undefined} */
  key(swings) {
    const weightOf = (/** @type {Swing[]} */ some) => some.reduce((sum, { weight }) => sum + weight, 0);
    const shareOf = (/** @type {Tile} */ tile) =>
      weightOf(swings.filter(({ turnedOn }) => Tiles.has(turnedOn, tile))) / weightOf(swings);
    const tiles = Tiles.list(swings.reduce((all, { turnedOn }) => all | turnedOn, 0));
    return tiles.filter((tile) => shareOf(tile) >= MOSTLY).sort((a, b) => shareOf(b) - shareOf(a))[0];
  },

  /** A likely swing that turns on one of some tiles, and on as little else as can be. @param {Swing[]} swings @param {Mask} tiles */
  example(swings, tiles) {
    const fitting = swings.filter(({ turnedOn }) => turnedOn & tiles);
    return fitting.sort((a, b) => Tiles.size(a.turnedOn) - Tiles.size(b.turnedOn)).at(0);
  },
};

/** A line that stopped once the hand was decided, played on to the last trick.
 * @param {SeatView} seatView @param {Int32Array} hands @param {Tile[]} line */
function toTheEnd({ packed }, hands, line) {
  const position = packed.copy();
  const played = [...line];
  for (const tile of line) position.play(tile);
  while (position.rest) played.push(...NETWORK.playOut(position.reopen(), hands));
  return played;
}

/** The count tiles that each side takes in a line, from the trick on the table on. @param {SeatView} seatView @param {Tile[]} line */
function countTaken({ packed, position, seat }, line) {
  const after = packed.copy();
  const taken = { ours: 0, theirs: 0 };
  let trick = Tiles.mask(position.table);
  for (const tile of line) {
    trick |= 1 << tile;
    if (after.play(tile).down > 0) continue;
    const side = after.turn % 2 === seat % 2 ? "ours" : "theirs";
    taken[side] |= trick & packed.tables.count;
    trick = 0;
  }
  return taken;
}

/** @param {SeatView} seatView @param {Tile[]} line @returns {Mask} */
const lastTrick = ({ packed }, line) => Tiles.mask(line.slice(-packed.tables.size));
