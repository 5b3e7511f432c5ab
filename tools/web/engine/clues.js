import { Advice } from "../bidding/advice.js";
import { Sum } from "../bidding/sums.js";
import { BIDDING } from "../data/bidding.js";
import { RULES } from "../data/rules.js";
import { Tiles } from "../game/tiles.js";
import { classOfBid } from "./bid-classes.js";
import { NETWORK } from "./trained-network.js";

/** @import { SeatView, Said } from "./seat-view.js" */

/** How well four hands, as dealt, explain something that was seen. @typedef {(hands: Int32Array) => number} Clue */

/** People bid their own way. They commonly misjudge a total by about this much, and sometimes bid on a whim. */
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

const { rule, forMarks } = BIDDING;
const STRENGTHS = Array.from({ length: forMarks + 2 }, (_, strength) => strength);

/** By strength: how likely a seat is to have spoken so, if it bids roughly by the rule. Once play begins, a low bid
 * is not held against a hand that could have jumped, since many people never do. @param {Said} said */
function chancesOf({ bid, situation }, isInPlay = false) {
  const ways = isInPlay && bid ? [situation, { ...situation, turn: undefined }] : [situation];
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
    const nearness = STRENGTHS.map((seen) => Math.exp(-(((seen - strength) / LEEWAY) ** 2) / 2));
    const byTheRule =
      nearness.reduce((sum, near, seen) => sum + (fits[seen] ? near : 0), 0) / nearness.reduce((a, b) => a + b);
    return byTheRule + ODD_BID * (bid && !situation.forced ? withinReach(strength, bid) : 1);
  });
}

/** No hand is ruled out. But hands worth a high bid are so rare that the rest must count for very little beside them.
 * @param {number} strength @param {number} bid */
function withinReach(strength, bid) {
  if (bid >= RULES.openingCap) return strength >= forMarks ? 1 : 5e-5 + (strength >= rule.to_jump - 1 ? GAMBLE : 0);
  const needed = Math.max(rule.to_bid, Math.min(bid - rule.base, rule.to_jump)) - STRETCH;
  return (bid < rule.cap ? 4e-3 : 5e-4) + 1 / (1 + Math.exp(2 * (needed - strength)));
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
    const others = Clues.fromTurns(
      said.map((turn, seat) => (seat === viewer || seat === terms.bidder ? undefined : turn)),
      true,
    );
    return [...Clues.fromContract(seatView), others, Clues.fromPlays(seatView)];
  },

  /** @param {SeatView} seatView @returns {Clue[]} */
  fromContract({ terms: { call, bid, bidder, special }, seat: viewer, said, packed: { tables } }) {
    /** @type {Clue[]} */
    const clues = [];
    if (special && viewer !== bidder) {
      clues.push((hands) => (Tiles.size(hands[bidder] & RULES.calls.doubles.trumps) >= 3 ? 1 : 0.001));
    }
    if (viewer === 0 || !tables.hasSuits) return clues;
    if (call !== RULES.calls[call.name]) return [...clues, (hands) => Math.exp(-tables.weakSpots(hands[0]) / DARING)];
    const chances = said[0] ? chancesOf(said[0], true) : STRENGTHS.map((strength) => withinReach(strength, bid));
    const strength = (/** @type {Int32Array} */ hands) => new Sum(hands[0], call).strength;
    if (!special) clues.push((hands) => lookUp(chances, strength(hands)));
    return [...clues, (hands) => ODD_CALL + Math.exp(Math.min(0, strength(hands) - Sum.strongest(hands[0])) / LEEWAY)];
  },

  /** @param {SeatView} seatView @returns {Clue} */
  fromPlays({ plays, seat: viewer, packed: { tables } }) {
    /** @type {Map<number, number>} */
    const known = new Map();
    /** @param {Seat} seat @param {Mask} hand */
    const explains = (seat, hand) => {
      let weight = 1;
      for (const { before, tile } of plays[seat]) {
        const legal = before.legal(hand);
        if (legal === 1 << tile || !before.isOpen || !tables.hasSuits) continue;
        const top = NETWORK.consider(before, hand);
        const { merits } = NETWORK;
        const odds = (/** @type {Tile} */ one) => Math.exp((merits[one] - merits[top]) / SLACK);
        const all = Tiles.list(legal).reduce((sum, one) => sum + odds(one), 0);
        weight *= ((1 - ODD_PLAY) * odds(tile)) / all + ODD_PLAY / Tiles.size(legal);
      }
      known.set(hand * 4 + seat, weight);
      return weight;
    };
    return (hands) =>
      hands.reduce(
        (weight, hand, seat) =>
          seat === viewer ? weight : weight * (known.get(hand * 4 + seat) ?? explains(seat, hand)),
        1,
      );
  },
};
