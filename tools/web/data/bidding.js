import { GENERATED } from "./generated.js";

/**
 * `rule` holds the numbers of rule.py. `forMarks` is the strength of a two-mark hand, and `preference` breaks a tie
 * between calls. `spare` is by the number of trumps held, and `ranks` is by strength.
 * @type {{
 *   rule: { by_rank: number[] } & Record<
 *     | "double" | "count_off" | "doubles_as_trump" | "short_trumps" | "enough_trumps"
 *     | "boss" | "follow_me" | "fewest_bosses" | "to_bid"
 *     | "to_top_partner" | "to_jump" | "to_gamble" | "base" | "cap" | "spare_trumps" | "in_points", number>,
 *   forMarks: number,
 *   preference: string[],
 *   spare: string[],
 *   wording: Record<string, string>,
 *   ranks: Record<number, string>,
 * }}
 */
export const BIDDING = GENERATED.bidding;
