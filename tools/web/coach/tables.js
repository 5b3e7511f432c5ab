import { Sum } from "../bidding/sums.js";
import { Verdict } from "../bidding/verdict.js";
import { RULES } from "../data/rules.js";
import { ContractTables } from "../engine/contract-tables.js";
import { SeatView } from "../engine/seat-view.js";
import { Deal } from "../game/deal.js";
import { Tiles } from "../game/tiles.js";

/** @import { Random } from "../game/random.js" */
/** A hand about to be played. `hands` run from the bidder. @typedef {{ hands: Mask[], call: Call, bids: number[] }} Table */

/** A bid of marks is given the best of so many hands. */
const AMONG = 40;
/** In choosing a hand for two marks, each off counts against it as this much strength. */
const COST_OF_AN_OFF = 3;
const LOWS = Object.values(RULES.specials).filter(({ aim }) => aim === "lose_all");

/** @param {Random} random @param {(hand: Mask) => number} merit @param {number} bid */
function bestOfMany(random, merit, bid) {
  const deals = Array.from({ length: AMONG }, () => random.deal().map(Tiles.mask));
  const merits = deals.map(([hand]) => merit(hand));
  const place = random.below(4);
  return {
    hands: deals[merits.indexOf(Math.max(...merits))],
    bids: RULES.seats.map((_, at) => (at === place ? bid : 0)),
  };
}

/** Seeded deals with something to play for. */
export const Tables = {
  /** The next deal that anyone bids on, with the rule of nine in every seat. @param {Random} random @returns {Table} */
  byTheRule(random) {
    const deal = new Deal(random.deal(), random.below(4));
    while (deal.phase === "bidding") deal.offer(Verdict.bid(deal.held(deal.turn), deal.auction.situation));
    if (deal.phase === "passed") return Tables.byTheRule(random);
    const hands = RULES.seats.map((_, turns) => deal.held((deal.bidder + turns) % 4));
    return { hands, call: Verdict.call(hands[0]), bids: deal.bids };
  },

  /** Two marks on a strong hand that has an off, so that the defenders have a hope. @param {Random} random @returns {Table} */
  twoMarks(random) {
    const merit = (/** @type {Mask} */ hand) => {
      const [{ offs, strength, laydown }] = Sum.all(hand);
      if (!offs || laydown) return 0;
      return strength - COST_OF_AN_OFF * Tiles.size(offs);
    };
    const table = bestOfMany(random, merit, RULES.openingCap);
    return { ...table, call: Verdict.call(table.hands[0]) };
  },

  /** One mark at any contract, on a hand that suits it. @param {Random} random @param {Call} call @returns {Table} */
  at(random, call) {
    const merit = (/** @type {Mask} */ hand) =>
      RULES.calls[call.name] ? new Sum(hand, call).total : -ContractTables.of(call).weakSpots(hand);
    return { ...bestOfMany(random, merit, RULES.mark), call };
  },

  /** @param {Random} random */
  nelO: (random) => Tables.at(random, random.pick(LOWS)),

  /** The deals in which a group of habits has its chance. @param {string} group @returns {(random: Random) => Table} */
  forGroup(group) {
    if (group === "eighty-four") return Tables.twoMarks;
    if (group === "nel-o") return Tables.nelO;
    return Tables.byTheRule;
  },

  /** What the seat to play sees after some tiles. @param {Table} table @param {Mask} hand @param {Tile[]} played */
  seen: ({ call, bids }, hand, played = []) =>
    new SeatView({
      hand: hand & ~Tiles.mask(played),
      call: call.name,
      bid: Math.max(...bids),
      bids,
      played: [...played],
    }),
};
