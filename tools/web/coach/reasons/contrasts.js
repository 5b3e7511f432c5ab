import { RULES } from "../../data/rules.js";
import { AuctionDeals } from "../../engine/auction-deals.js";
import { Margins } from "../../engine/margins.js";
import { Auction } from "../../game/auction.js";
import { callNamed } from "../../game/calls.js";
import { Tiles } from "../../game/tiles.js";
import { Words } from "../../game/words.js";

/** @import { Line } from "../../engine/auction-deals.js" */
/** @import { Measured, Plan } from "../../engine/bid-judge.js" */
/** @import { Games } from "../../engine/games.js" */
/** @import { SeatView } from "../../engine/seat-view.js" */

/**
 * What "Show me" shows: the hands won in 100 after each of two choices, the better first, and one deal played both ways.
 * @typedef {object} Contrast
 * @property {{ label: string, won: number, lost?: number, bid?: number, line?: Line }[]} ways a hand that all pass has no line
 * @property {boolean} [isOfPlans] whether the choices are bids or calls, and not tiles
 * @property {Mask[]} [hands] of that deal, if there is one
 * @property {number} from how many tiles had been played before the choice
 * @property {Tile} [count] the count tile that changes sides. Without one, the trick that sets the bid is what differs
 */

/** A deal that shows the difference between two plans is sought among so many. */
const DEALS_SEARCHED = 80;

/** @param {ArrayLike<Mask>} hands @param {Seat} seat */
const seenFrom = (hands, seat) => RULES.seats.map((_, turns) => hands[(seat + turns) % 4]);

export const Contrasts = {
  /** @param {SeatView} seatView @param {Games} games @param {Tile[]} tiles the better and the worse
   * @param {import("./causes.js").Swing | undefined} swing @param {Mask} shown what it turns on @returns {Contrast} */
  ofTiles({ terms, seat, view, packed }, games, tiles, swing, shown) {
    const fromReader = (/** @type {Seat} */ other) => (other + 4 - seat) % 4;
    const { call, bid, special } = terms;
    const contract = {
      call: call.name,
      bid,
      special,
      bidder: fromReader(terms.bidder),
      leader: fromReader(terms.leader),
    };
    const ways = tiles.map((tile, at) => ({
      label: `The ${Tiles.name(tile)}`,
      won: Margins.inHundred(games.chanceBeside(tile, tiles[1 - at])),
      line: swing && { ...contract, played: [...view.played, ...(at === 0 ? swing.good : swing.bad)] },
    }));
    const from = view.played.length;
    if (!swing) return { ways, from };
    const count = packed.toSet > 1 ? Tiles.list(swing.turnedOn & shown)[0] : undefined;
    return { ways, from, count, hands: seenFrom(swing.hands, seat) };
  },

  /** @param {AuctionView} turn @param {(Plan & Measured)[]} plans the better and the worse @returns {Contrast} */
  ofPlans(turn, plans) {
    const deals = new AuctionDeals(turn);
    const ways = plans.map((plan) => ({
      label: labelOf(plan),
      bid: plan.bid,
      won: Margins.inHundred(plan.chance),
      lost: Margins.inHundred(plan.lost),
    }));
    for (let number = 0; number < DEALS_SEARCHED; number++) {
      const outcomes = plans.map(({ bid, call, special }) => deals.outcome(number, bid, callNamed(call), special));
      if (outcomes[0].worth <= outcomes[1].worth) continue;
      const lines = ways.map((way, at) => ({ ...way, line: outcomes[at].line }));
      return { ways: lines, isOfPlans: true, from: 0, hands: seenFrom(deals.deal(number), deals.seat) };
    }
    return { ways, isOfPlans: true, from: 0 };
  },
};

/** @param {Plan} plan */
function labelOf({ bid, call, special }) {
  const said = Words.capital(Auction.spoken({ bid, special }));
  return bid && !special ? `${said} at ${callNamed(call).spoken}` : said;
}
