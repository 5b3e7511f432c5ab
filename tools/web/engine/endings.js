import { Tiles } from "../game/tiles.js";
import { NETWORK } from "./trained-network.js";

/** @import { Games } from "./games.js" */
/** @import { PackedPosition } from "./packed-position.js" */
/** Deals that have gone the same way to the end. @typedef {{ deals: number[], line: Tile[], isWon: boolean }} Ending */

/**
 * Plays one choice out in every deal at once. The other seats play as the network does, but the seat that is choosing
 * takes its best follow-up, so that a good tile is never blamed for a slip that the network would make after it.
 * Deals stay together for as long as that seat cannot tell them apart, so it never sees more than it could at a table.
 * @param {PackedPosition} start @param {Games} games @param {number} choice @param {number} effort
 */
export function playEndings(start, games, choice, effort) {
  const seat = start.turn;
  const tile = games.tiles[choice];
  const limit = NETWORK.work + effort;
  /** The weight of the deals that are lost. @param {Ending[]} endings */
  function lost(endings) {
    const lostDeals = endings.filter(({ isWon }) => !isWon).flatMap(({ deals }) => deals);
    return lostDeals.reduce((sum, deal) => sum + games.weights[deal], 0);
  }

  /** @param {PackedPosition} position @param {number[]} deals @param {Tile[]} line @returns {Ending[]} */
  function from(position, deals, line) {
    if (!position.isOpen) return [{ deals, line, isWon: position.isWonBy(seat) }];
    /** @param {Tile} next @param {number[]} those */
    const after = (next, those) => from(position.copy().play(next), those, [...line, next]);
    const replies = repliesIn(position, games, deals);
    let best = [...replies].flatMap(([next, those]) => after(next, those));
    if (position.turn !== seat) return best;
    const ownHand = games.deals[deals[0]][seat]; // it is the same in every deal
    for (const next of Tiles.list(position.legal(ownHand))) {
      if (replies.has(next) || lost(best) === 0 || NETWORK.work > limit) continue;
      const other = after(next, deals);
      if (lost(other) < lost(best)) best = other;
    }
    return best;
  }

  const endings = from(start.copy().play(tile), [...games.deals.keys()], [tile]);
  for (const { deals, line, isWon } of endings) {
    for (const deal of deals) {
      games.wins[choice][deal] = isWon ? 1 : 0;
      games.lines[choice][deal] = line;
    }
  }
}

/** The deals, sorted by the tile that the network plays in each. @param {PackedPosition} position @param {Games} games @param {number[]} deals */
function repliesIn(position, games, deals) {
  /** @type {Map<Mask, Tile>} */
  const byHand = new Map();
  /** @type {Map<Tile, number[]>} */
  const replies = new Map();
  for (const deal of deals) {
    const hand = games.deals[deal][position.turn];
    const tile = byHand.get(hand) ?? NETWORK.choose(position, hand);
    byHand.set(hand, tile);
    if (!replies.has(tile)) replies.set(tile, []);
    replies.get(tile)?.push(deal);
  }
  return replies;
}
