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

/** Four hands, the first being the best of so many.
 * @param {Random} random @param {number} among @param {(hand: Mask) => number} faults */
function favoured(random, among, faults) {
  let best = 0;
  let fewest = Number.POSITIVE_INFINITY;
  for (let tries = 0; tries < among; tries++) {
    let hand = 0;
    while (Tiles.size(hand) < Tiles.HAND) hand |= 1 << random.below(RULES.tiles.length);
    const found = faults(hand);
    if (found < fewest) [best, fewest] = [hand, found];
  }
  return random.dealAround(best).map(Tiles.mask);
}

/** Mostly the book's call; but a coach must also judge a hand that named a poor one. @param {Mask} hand @param {Random} random */
function callFor(hand, random) {
  const odds = random.next();
  return Sum.all(hand)[odds < 0.88 ? 0 : odds < 0.97 ? 1 + random.below(2) : random.below(9)].call;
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

/** Bid by the book's rule, with each seat misjudging a little. @param {Random} random @returns {Game} */
function auctioned(random) {
  const dealt = random.deal().map(Tiles.mask);
  const isForced = random.next() < 0.4;
  /** @type {number[]} */
  const bids = [];
  const bidClasses = dealt.map((hand) => {
    const situation = Auction.from({ bids, rules: isForced ? { "all-pass": "forced-bid" } : {} }).situation;
    const [{ total, offs, isForMarks }] = Sum.all(hand);
    const { bid } = Advice.of({ total: total + random.below(3) - random.below(3), offs, isForMarks }, situation);
    bids.push(bid && bid < 36 && random.next() < 0.15 ? bid + 1 + random.below(5) : bid);
    return classOfBid(bids[bids.length - 1], situation);
  });
  const bid = Math.max(...bids);
  if (!bid) return auctioned(random);
  const fromBidder = (/** @type {number[]} */ list) => list.map((_, seat) => list[(bids.indexOf(bid) + seat) % 4]);
  const hands = fromBidder(dealt);
  return game(hands, callFor(hands[0], random), bid, random.next() < 0.1 ? UNKNOWN : fromBidder(bidClasses));
}

/** Any bid, on hands from weak to very strong. @param {Random} random */
function chosen(random) {
  const bid = random.pick(ANY_BID);
  const hands = favoured(random, 1 + random.below(bid < 36 ? 8 : 40), (hand) => -Sum.strongest(hand));
  return game(hands, callFor(hands[0], random), bid, random.next() < 0.4 ? UNKNOWN : quietAuction(bid, random));
}

/** @param {Random} random */
function noTrump(random) {
  const call = random.pick(NO_TRUMPS);
  const bid = random.next() < 0.5 ? 30 + random.below(2) : random.pick(ANY_BID);
  const hands = favoured(random, 2 + random.below(bid < 36 ? 20 : 100), (hand) =>
    ContractTables.of(call).weakSpots(hand),
  );
  return game(hands, call, bid, random.next() < 0.3 ? UNKNOWN : quietAuction(bid, random));
}

/** @param {Random} random */
function nelO(random) {
  const call = random.pick(LOWS);
  const hands = favoured(random, 2 + random.below(30), (hand) => ContractTables.of(call).weakSpots(hand));
  return game(hands, call, RULES.mark, random.next() < 0.3 ? UNKNOWN : quietAuction(RULES.mark, random));
}

/** Splash or Plunge: partner holds the doubles. @param {Random} random */
function onDoubles(random) {
  const doubles = (/** @type {Mask} */ hand) => Tiles.size(hand & RULES.calls.doubles.trumps);
  let dealt = [0];
  while (doubles(dealt[0]) < 3) dealt = favoured(random, 1 + random.below(40), (hand) => -doubles(hand));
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
