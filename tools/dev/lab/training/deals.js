import { Advice } from "../../../web/bidding/advice.js";
import { Sum } from "../../../web/bidding/sums.js";
import { RULES } from "../../../web/data/rules.js";
import { BID_CLASSES, classOfBid } from "../../../web/engine/bid-classes.js";
import { ContractTables } from "../../../web/engine/contract-tables.js";
import { PackedPosition } from "../../../web/engine/packed-position.js";
import { Auction } from "../../../web/game/auction.js";
import { Tiles } from "../../../web/game/tiles.js";

/** @import { Random } from "../../../web/game/random.js" */
/** @typedef {{ hands: Mask[], position: PackedPosition }} Game hands count from whoever leads */

const SPECIALS = Object.values(RULES.specials);
const LOWS = SPECIALS.filter(({ aim }) => aim === "lose_all");
const NO_TRUMPS = [RULES.calls["follow-me"], ...SPECIALS.filter(({ aim }) => aim === "points")];
const ANY_BID = [30, 31, 31, 32, 32, 33, 34, 35, 35, 36, 36, 37, 38, 39, 40, 41, 42, 42];
const UNKNOWN = [0, 0, 0, 0].fill(BID_CLASSES.unknown);
/** From here up, a bid is given the best of many more hands, and nobody jumps to it on a whim. */
const HIGH_BID = 36;
/** The share of auctions in which the shaker must bid, and of lower bids that are raised by a few points on a whim. */
const FORCED = 0.4;
const JUMPS = 0.15;
/** By kind of game, the share in which the auction is kept from the players. */
const UNHEARD = { auctioned: 0.1, chosen: 0.4, special: 0.3 };
/** The share of hands that name their best call, and of those that name one of their best three. */
const NAMES = { best: 0.88, good: 0.97 };

/** Four hands, the first being the best of so many.
 * @param {Random} random @param {number} among @param {(hand: Mask) => number} faults */
function favoured(random, among, faults) {
  let best = 0;
  let fewest = Number.POSITIVE_INFINITY;
  for (let tries = 0; tries < among; tries++) {
    let hand = 0;
    while (Tiles.size(hand) < Tiles.HAND) hand |= 1 << random.below(RULES.tiles.length);
    const found = faults(hand);
    if (found < fewest) {
      best = hand;
      fewest = found;
    }
  }
  return random.dealAround(best).map(Tiles.mask);
}

/** Mostly the book's call; but a coach must also judge a hand that named a poor one. @param {Mask} hand @param {Random} random */
function callFor(hand, random) {
  const odds = random.next();
  const calls = Sum.all(hand).map(({ call }) => call);
  if (odds < NAMES.best) return calls[0];
  if (odds < NAMES.good) return random.pick(calls.slice(1, 3));
  return random.pick(calls);
}

/** @param {Mask[]} hands @param {Call} call @param {number} bid @param {number[]} bidClasses @returns {Game} */
const game = (hands, call, bid, bidClasses) => ({
  hands,
  position: new PackedPosition(ContractTables.of(call), bid, bidClasses),
});

/** The others' turns, where the auction is not played out. @param {number} bid @param {Random} random */
const quietAuction = (bid, random) => [
  classOfBid(bid, {}),
  ...[1, 2, 3].map(() => random.pick([BID_CLASSES.weak, BID_CLASSES.shutOut, BID_CLASSES.shutOut, BID_CLASSES.low])),
];

/** The same, or for a share of games nothing. @param {number} unheard that share @param {number} bid @param {Random} random */
const perhapsHeard = (unheard, bid, random) => (random.next() < unheard ? UNKNOWN : quietAuction(bid, random));

/** Bid by the book's rule, with each seat misjudging a little. @param {Random} random @returns {Game} */
function auctioned(random) {
  const dealt = random.deal().map(Tiles.mask);
  const isForced = random.next() < FORCED;
  /** @type {number[]} */
  const bids = [];
  const bidClasses = dealt.map((hand) => {
    const situation = Auction.from({ bids, rules: isForced ? { "all-pass": "forced-bid" } : {} }).situation;
    const [{ total, offs, isForMarks }] = Sum.all(hand);
    const misjudged = total + random.below(3) - random.below(3);
    let { bid } = Advice.of({ total: misjudged, offs, isForMarks }, situation);
    if (bid > 0 && bid < HIGH_BID && random.next() < JUMPS) bid += 1 + random.below(5);
    bids.push(bid);
    return classOfBid(bid, situation);
  });
  const bid = Math.max(...bids);
  if (!bid) return auctioned(random);
  const fromBidder = (/** @type {number[]} */ list) => list.map((_, seat) => list[(bids.indexOf(bid) + seat) % 4]);
  const hands = fromBidder(dealt);
  const call = callFor(hands[0], random);
  const isUnheard = random.next() < UNHEARD.auctioned;
  return game(hands, call, bid, isUnheard ? UNKNOWN : fromBidder(bidClasses));
}

/** Any bid, on hands from weak to very strong. @param {Random} random */
function chosen(random) {
  const bid = random.pick(ANY_BID);
  const among = 1 + random.below(bid < HIGH_BID ? 8 : 40);
  const hands = favoured(random, among, (hand) => -Sum.strongest(hand));
  const call = callFor(hands[0], random);
  return game(hands, call, bid, perhapsHeard(UNHEARD.chosen, bid, random));
}

/** @param {Random} random */
function noTrump(random) {
  const call = random.pick(NO_TRUMPS);
  const isLowBid = random.next() < 0.5;
  const bid = random.pick(isLowBid ? [30, 31] : ANY_BID);
  const among = 2 + random.below(bid < HIGH_BID ? 20 : 100);
  const hands = favoured(random, among, (hand) => ContractTables.of(call).weakSpots(hand));
  return game(hands, call, bid, perhapsHeard(UNHEARD.special, bid, random));
}

/** @param {Random} random */
function nelO(random) {
  const call = random.pick(LOWS);
  const among = 2 + random.below(30);
  const hands = favoured(random, among, (hand) => ContractTables.of(call).weakSpots(hand));
  return game(hands, call, RULES.mark, perhapsHeard(UNHEARD.special, RULES.mark, random));
}

/** Splash or Plunge: partner holds the doubles. @param {Random} random */
function onDoubles(random) {
  const doubles = (/** @type {Mask} */ hand) => Tiles.size(hand & RULES.calls.doubles.trumps);
  let dealt;
  do {
    const among = 1 + random.below(40);
    dealt = favoured(random, among, (hand) => -doubles(hand));
  } while (doubles(dealt[0]) < 3);
  const hands = [dealt[2], dealt[3], dealt[0], dealt[1]];
  const [, ...others] = quietAuction(RULES.mark, random);
  return game(hands, callFor(hands[0], random), RULES.mark, [others[0], others[1], BID_CLASSES.doubles, others[2]]);
}

/** In a hundred games. @type {[(random: Random) => Game, number][]} */
const SHARES = [
  [auctioned, 66],
  [chosen, 14],
  [nelO, 13],
  [noTrump, 4],
  [onDoubles, 3],
];
export const GAMES = SHARES.map(([kind]) => kind);
const KINDS = SHARES.flatMap(([kind, share]) => Array(share).fill(kind));

/** A game to learn from, before its first lead. @param {Random} random @returns {Game} */
export const trainingGame = (random) => random.pick(KINDS)(random);
