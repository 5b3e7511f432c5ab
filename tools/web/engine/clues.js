import { Advice } from "../bidding/advice.js";
import { Sum } from "../bidding/sums.js";
import { BIDDING } from "../data/bidding.js";
import { RULES } from "../data/rules.js";
import { Tiles } from "../game/tiles.js";
import { classOfBid } from "./bid-classes.js";
import { Contracts } from "./contracts.js";
import { NETWORK } from "./trained-network.js";

/** @import { SeatView, Said } from "./seat-view.js" */

/** How well four hands, as dealt, explain something that was seen. @typedef {(hands: Int32Array) => number} Clue */

/** People and the judge both see more in a hand than its total. They stray from the rule by about so much, and make
 * some bids that it cannot explain, such as a jump on a middling hand. */
const LEEWAY = 0.7;
const ODD_BID = 0.1;
/** How far short of the rule's total people will stretch, and how often they name a poor call. */
const STRETCH = 1.5;
const ODD_CALL = 0.01;
/** How readily people gamble two marks on a strong hand that the rule would bid in points. */
const GAMBLE = 0.02;
/** A play that looks worse by this much merit is 1/e as likely. Some are made at random, so none rules a hand out. */
const SLACK = 0.22;
const ODD_PLAY = 0.18;
/** At a special contract, a hand with this many more weak spots is 1/e as likely to have been bid. */
const DARING = 3.5;
/** No hand is ruled out. But hands worth a high bid are so rare that the rest must count for very little beside them. */
const FLOOR = { lowBid: 4e-3, highBid: 5e-4, twoMarks: 5e-5, onDoubles: 1e-3 };
/** The fewest doubles for a Splash or a Plunge, at any table. */
const FEWEST_DOUBLES = 3;

const { rule, forMarks } = BIDDING;
/** From nothing up to a laydown, which is one more than a hand for marks. */
const STRENGTHS = Array.from({ length: forMarks + 2 }, (_, strength) => strength);

/** By strength: how likely a seat is to have spoken so, if it bids roughly by the rule. Once play begins, a low bid
 * is not held against a hand that could have jumped, since many people never do. @param {Said} said */
function chancesOf({ bid, situation }, isInPlay = false) {
  const ways = isInPlay && bid ? [situation, { ...situation, turn: RULES.seats.length }] : [situation];
  const fits = STRENGTHS.map((total) => {
    const hand = {
      total,
      offs: Tiles.ALL,
      hasTopTrump: true,
      isForMarks: total >= forMarks,
      laydown: total > forMarks,
    };
    return ways.some((way) => classOfBid(Advice.of(hand, way).bid, way) === classOfBid(bid, way));
  });
  return STRENGTHS.map((strength) => {
    const byTheRule = chanceOfFitting(strength, fits);
    const isFreeBid = bid > 0 && !situation.forced;
    const onAWhim = isFreeBid ? ODD_BID * withinReach(strength, bid) : ODD_BID;
    return byTheRule + onAWhim;
  });
}

/** How often a hand is judged to be of a strength that fits, if misjudgements fall on a bell curve.
 * @param {number} strength @param {boolean[]} fits by strength */
function chanceOfFitting(strength, fits) {
  let fitting = 0;
  let all = 0;
  for (const judged of STRENGTHS) {
    const errors = (judged - strength) / LEEWAY;
    const likelihood = Math.exp(-(errors ** 2) / 2);
    all += likelihood;
    if (fits[judged]) fitting += likelihood;
  }
  return fitting / all;
}

/** How readily someone who does not go by the rule would make a bid. @param {number} strength @param {number} bid */
function withinReach(strength, bid) {
  if (bid >= RULES.openingCap) {
    if (strength >= forMarks) return 1;
    const isStrong = strength >= rule.to_jump - 1;
    return isStrong ? FLOOR.twoMarks + GAMBLE : FLOOR.twoMarks;
  }
  const byTheRule = Math.max(rule.to_bid, Math.min(bid - rule.base, rule.to_jump));
  const shortfall = byTheRule - STRETCH - strength;
  const floor = bid < rule.cap ? FLOOR.lowBid : FLOOR.highBid;
  // The curve falls smoothly from 1 to 0, and is at a half where the hand is just within a stretch.
  return floor + 1 / (1 + Math.exp(2 * shortfall));
}

/** How likely a hand is to name a call, which is less the further that falls short of its best. @param {Mask} hand @param {Call} call */
function chanceOfCall(hand, call) {
  const shortfall = Math.max(0, Sum.strongest(hand) - new Sum(hand, call).strength);
  return ODD_CALL + Math.exp(-shortfall / LEEWAY);
}

/** How likely a hand is to have made one play. @param {Mask} hand @param {SeatView["plays"][number][number]} play */
function chanceOfPlay(hand, { before, tile }) {
  const legal = before.legal(hand);
  const wasForced = legal === 1 << tile;
  if (wasForced || !before.isOpen || !before.tables.hasSuits) return 1;
  const top = NETWORK.consider(before, hand);
  const { merits } = NETWORK;
  const odds = (/** @type {Tile} */ one) => Math.exp((merits[one] - merits[top]) / SLACK);
  const allOdds = Tiles.list(legal).reduce((sum, one) => sum + odds(one), 0);
  const withCare = ((1 - ODD_PLAY) * odds(tile)) / allOdds;
  const atRandom = ODD_PLAY / Tiles.size(legal);
  return withCare + atRandom;
}

/** @param {number[]} chances @param {number} strength */
const lookUp = (chances, strength) => chances[Math.max(0, strength)];

/** What the table has shown of the hidden hands. Each list of clues runs from the cheapest to work out. */
export const Clues = {
  /** @param {(Said | undefined)[]} said by seat, leaving out those whose turn tells nothing @returns {Clue} */
  fromTurns(said, isInPlay = false) {
    const turns = said.flatMap((turn, seat) => (turn ? [{ seat, chances: chancesOf(turn, isInPlay) }] : []));
    return (hands) =>
      turns.reduce((weight, { seat, chances }) => weight * lookUp(chances, Sum.strongest(hands[seat])), 1);
  },

  /** @param {SeatView} seatView @returns {Clue[]} */
  fromHand(seatView) {
    const { terms, seat: viewer, said } = seatView;
    const byOthers = said.map((turn, seat) => (seat === viewer || seat === terms.bidder ? undefined : turn));
    const others = Clues.fromTurns(byOthers, true);
    return [...Clues.fromContract(seatView), others, Clues.fromPlays(seatView)];
  },

  /** What the winning bid and the call say. Seat 0 named trump. @param {SeatView} seatView @returns {Clue[]} */
  fromContract({ terms, seat: viewer, said, packed }) {
    const { call, bid, bidder, special } = terms;
    const { tables } = packed;
    /** @type {Clue[]} */
    const clues = [];
    if (special && viewer !== bidder) {
      clues.push((hands) => (Contracts.doublesIn(hands[bidder]) >= FEWEST_DOUBLES ? 1 : FLOOR.onDoubles));
    }
    if (viewer === 0 || !tables.hasSuits) return clues;
    const isSpecialContract = !RULES.calls[call.name];
    if (isSpecialContract) {
      clues.push((hands) => Math.exp(-tables.weakSpots(hands[0]) / DARING));
      return clues;
    }
    if (!special) {
      const chances = said[0] ? chancesOf(said[0], true) : STRENGTHS.map((strength) => withinReach(strength, bid));
      clues.push((hands) => lookUp(chances, new Sum(hands[0], call).strength));
    }
    clues.push((hands) => chanceOfCall(hands[0], call));
    return clues;
  },

  /** @param {SeatView} seatView @returns {Clue} */
  fromPlays({ plays, seat: viewer }) {
    /** By seat, then hand. Many deals give a seat the same hand. @type {Map<Mask, number>[]} */
    const known = RULES.seats.map(() => new Map());
    /** @param {Seat} seat @param {Mask} hand */
    const explains = (seat, hand) => {
      let weight = known[seat].get(hand);
      if (weight === undefined) {
        weight = 1;
        for (const play of plays[seat]) weight *= chanceOfPlay(hand, play);
        known[seat].set(hand, weight);
      }
      return weight;
    };
    const others = [...RULES.seats.keys()].filter((seat) => seat !== viewer);
    return (hands) => others.reduce((weight, seat) => weight * explains(seat, hands[seat]), 1);
  },
};
