import { RULES } from "../data/rules.js";
import { AuctionDeals } from "../engine/auction-deals.js";
import { Contracts } from "../engine/contracts.js";

/** One deal as computers played it, with the reader as seat 0. @typedef {{ hands: Mask[], played: Tile[] }} Example */

/** The picture's hundred stand for so many deals, so that it does not change by luck when a tile is swapped. */
const DEALS = 1000;

/** How many deals in a hundred make a bid that stands, with an example for each of those that are set.
 * @param {AuctionView & import("../engine/bid-judge.js").Plan} asked @returns {{ made: number, set: Example[] }} */
export function hundredDeals({ bid, call, ...turn }) {
  const deals = new AuctionDeals(turn);
  const set = [];
  for (let number = 0; number < DEALS; number++) {
    const hands = RULES.seats.map((_, turns) => deals.deal(number)[(deals.seat + turns) % 4]);
    const { made, played } = Contracts.play(hands, 0, { call: RULES.calls[call], bid });
    if (!made) set.push({ hands, played });
  }
  // A hand that can lose is never drawn as a sure thing.
  const shown = set.slice(0, Math.max(1, Math.round((100 * set.length) / DEALS)));
  return { made: 100 - shown.length, set: shown };
}
