import { RULES } from "../data/rules.js";

/** What a seat's turn in the auction says of its hand, in the few kinds that the network tells apart. */
export const SIGNS = {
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

/** @param {number} bid 0 for a pass @param {{ standing?: number, partner?: boolean, forced?: boolean }} situation */
export function signOf(bid, { standing = 0, partner, forced }) {
  if (!bid) return standing < 32 && !partner ? SIGNS.weak : SIGNS.shutOut;
  if (forced && bid === RULES.lowestBid) return SIGNS.forced;
  if (bid >= RULES.mark) return SIGNS.marks;
  return bid < 32 ? SIGNS.low : bid < 36 ? SIGNS.middling : SIGNS.high;
}
