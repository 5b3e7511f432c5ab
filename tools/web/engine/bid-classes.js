import { RULES } from "../data/rules.js";

/** What a seat's turn in the auction says of its hand, in the few kinds that the network tells apart. */
export const BID_CLASSES = {
  unknown: 0,
  weak: 1,
  shutOut: 2,
  forced: 3,
  low: 4,
  middling: 5,
  high: 6,
  marks: 7,
  doubles: 8,
  total: 9,
};

/** The lowest bids of those two classes. */
const MIDDLING = 32;
const HIGH = 36;

/** @param {number} bid 0 for a pass @param {{ standing?: number, partner?: boolean, forced?: boolean }} situation */
export function classOfBid(bid, { standing = 0, partner, forced }) {
  if (!bid) return standing < MIDDLING && !partner ? BID_CLASSES.weak : BID_CLASSES.shutOut;
  if (forced && bid === RULES.lowestBid) return BID_CLASSES.forced;
  if (bid >= RULES.mark) return BID_CLASSES.marks;
  if (bid >= HIGH) return BID_CLASSES.high;
  if (bid >= MIDDLING) return BID_CLASSES.middling;
  return BID_CLASSES.low;
}
