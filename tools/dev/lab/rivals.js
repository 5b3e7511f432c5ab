import { Advice } from "../../web/bidding/advice.js";
import { BIDDING } from "../../web/data/bidding.js";

/** @import { Speaker } from "./shake.js" */

/** The rule of nine, with some of its numbers changed. @param {Partial<typeof BIDDING.rule>} changes @returns {Speaker} */
export function byRule(changes = {}) {
  const changed = { ...BIDDING.rule, ...changes };
  return (hand, situation) => Advice.of(hand, situation, changed).bid;
}

/** The rule itself, a timid bidder who never jumps, and a bold one. */
export const RIVALS = {
  rule: byRule(),
  timid: byRule({ to_bid: 11, base: 21, to_jump: Infinity }),
  bold: byRule({ to_bid: 8, base: 27, to_jump: 12 }),
};
