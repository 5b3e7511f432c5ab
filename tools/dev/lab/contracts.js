import { Verdict } from "../../../templates/scripts/bidding/verdict.js";
import { Weighing } from "../../../templates/scripts/bidding/weigh.js";
import { Tiles } from "../../../templates/scripts/game/tiles.js";
import { Deal } from "../../../templates/scripts/practice/deal.js";

/** @import { Random } from "../../../templates/scripts/game/random.js" */

/** Seeded deals with something to play for. */
export const Contracts = {
  /** The next deal that anyone bids on, with the book's rule in every seat and trump named. @param {Random} random */
  bid(random) {
    for (;;) {
      const deal = new Deal(random.deal(), random.below(4), false);
      while (deal.phase === "bidding") deal.offer(Verdict.bid(deal.held(deal.turn), deal.auction.situation));
      if (deal.phase === "passed") continue;
      deal.name(Verdict.call(deal.held(deal.turn), deal.bid));
      return deal;
    }
  },

  /** A deal in which the bidder has the best of so many hands. @param {Random} random @param {number} among */
  strong(random, among) {
    const deals = Array.from({ length: among }, () => random.deal().map(Tiles.mask));
    const worries = deals.map(([hand]) => Weighing.fewest(hand));
    return deals[worries.indexOf(Math.min(...worries))];
  },
};
