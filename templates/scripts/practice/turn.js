import { Tiles } from "../game/tiles.js";

/** What the judge is shown of a turn in the book, by the page and by the lab alike.
 * @param {import("../book/turns.js").Turn} turn @returns {import("../player/outlook.js").View} */
export const viewOf = ({ call, bids, special, bidderLeads, hand, played }) => ({
  call,
  bid: Math.max(...bids),
  bids,
  special,
  bidderLeads,
  hand: Tiles.mask(hand.map(Tiles.named)),
  played: played.map(Tiles.named),
});
