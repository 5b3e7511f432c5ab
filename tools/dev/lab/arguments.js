import { Advice } from "../../web/bidding/advice.js";
import { Sum } from "../../web/bidding/sums.js";
import { Tables } from "../../web/coach/tables.js";
import { BIDDING } from "../../web/data/bidding.js";
import { RULES } from "../../web/data/rules.js";
import { Contracts } from "../../web/engine/contracts.js";
import { Tiles } from "../../web/game/tiles.js";
import { Shake } from "./shake.js";

/** @import { Random } from "../../web/game/random.js" */
/** @import { Speaker } from "./shake.js" */
/** What one seeded deal says about a question, or nothing if the question does not arise in it.
 * @typedef {(random: Random) => number[]} Argument */

const { to_bid, cap } = BIDDING.rule;
const { lowestBid, mark } = RULES;

/** A yes or a no, as an answer whose mean is the share of yeses. @param {boolean} isSo */
const whether = (isSo) => [isSo ? 1 : 0];

/** @type {Speaker} */
const byRule = (hand, situation) => Advice.of(hand, situation).bid;
/** @param {number} bid @returns {Speaker} */
const opening = (bid) => (hand, situation, bids) => (situation.turn === 1 ? bid : byRule(hand, situation, bids));

/** The marks gained by opening at 30 instead of passing. @param {(hand: Sum) => boolean} fits @returns {Argument} */
const openingGains = (fits) => (random) => {
  const shake = new Shake(random);
  if (!fits(shake.sums[0])) return [];
  const byOpening = shake.marks([opening(lowestBid), byRule]);
  const byPassing = shake.marks([opening(0), byRule]);
  return [byOpening - byPassing];
};

/** Whether the first hand makes 30. @param {(sums: Sum[]) => boolean} fits @returns {Argument} */
const makesThirty = (fits) => (random) => {
  const { hands, sums } = new Shake(random);
  if (!fits(sums)) return [];
  return whether(Contracts.play(hands, 0, { call: sums[0].call, bid: lowestBid }).made);
};

/** What the winner of an auction holds. @param {(bid: number) => boolean} fits @param {(hand: Sum) => boolean} holds @returns {Argument} */
const bidderHolds = (fits, holds) => (random) => {
  const { hands, call, bids } = Tables.byTheRule(random);
  if (!fits(Math.max(...bids))) return [];
  return whether(holds(new Sum(hands[0], call)));
};

/** Whether the first to speak holds two doubles or more. @param {boolean} bids @returns {Argument} */
const holdsDoubles = (bids) => (random) => {
  const [hand] = Sum.all(Tiles.mask(random.deal()[0]));
  const wouldBid = hand.total >= to_bid;
  if (wouldBid !== bids) return [];
  return whether(Contracts.doublesIn(hand.hand) > 1);
};

/** Whether Nel-O is made with so many tiles that show neither a blank nor a one. @param {number} high @returns {Argument} */
const makesNelO = (high) => (random) => {
  const all = random.shake();
  const lows = all.filter((tile) => RULES.tiles[tile].low <= 1);
  const highs = all.filter((tile) => RULES.tiles[tile].low > 1);
  const hand = Tiles.mask([...lows.slice(0, Tiles.HAND - high), ...highs.slice(0, high)]);
  const hands = random.dealAround(hand).map(Tiles.mask);
  return whether(Contracts.play(hands, 0, { call: RULES.specials["nel-o-doubles-suit"], bid: mark }).made);
};

/** Questions about bidding that the book answers with a count. @type {Record<string, Argument>} */
export const ARGUMENTS = {
  "open-with-nine": openingGains(({ total }) => total === to_bid),
  "open-without-double": openingGains((hand) => hand.total >= to_bid && !hand.hasTopTrump),
  "nine-makes": makesThirty(([{ total }]) => total === to_bid),
  "twelve-makes": makesThirty(([{ total }]) => total === 12),
  "no-double-makes": makesThirty(([hand]) => hand.total >= to_bid && !hand.hasTopTrump),
  "forced-makes": makesThirty((sums) => sums.every(({ total }) => total < to_bid)),
  "low-bidder-has-double": bidderHolds(
    (bid) => bid < cap,
    (hand) => hand.hasTopTrump,
  ),
  "low-bidder-has-four": bidderHolds(
    (bid) => bid < cap,
    (hand) => Tiles.size(hand.trumps) > 3,
  ),
  "high-bidder-has-double": bidderHolds(
    (bid) => bid === cap,
    (hand) => hand.hasTopTrump,
  ),
  "high-bidder-has-four": bidderHolds(
    (bid) => bid === cap,
    (hand) => Tiles.size(hand.trumps) > 3,
  ),
  "opener-has-doubles": holdsDoubles(true),
  "passer-has-doubles": holdsDoubles(false),
  ...Object.fromEntries([0, 1, 2, 3].map((high) => [`nel-o-makes-${high}`, makesNelO(high)])),
};
