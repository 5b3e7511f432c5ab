import { Verdict } from "../../../web/bidding/verdict.js";
import { Beginner } from "../../../web/coach/beginner.js";
import { Turn } from "../../../web/coach/habits/turn.js";
import { Tables } from "../../../web/coach/tables.js";
import { RULES } from "../../../web/data/rules.js";
import { Contracts } from "../../../web/engine/contracts.js";
import { NETWORK } from "../../../web/engine/trained-network.js";
import { Auction } from "../../../web/game/auction.js";
import { Tiles } from "../../../web/game/tiles.js";
import { shakerSeenFrom } from "../seats.js";
import { Counts } from "./counts.js";

/** @import { Random } from "../../../web/game/random.js" */
/** @import { SeatView } from "../../../web/engine/seat-view.js" */
/** @import { Problem } from "./blocks.js" */
/** @import { Standing } from "./counts.js" */
/** @import { Table } from "../../../web/coach/tables.js" */

/** A position worth the judge's time, and what a player would do there by habit. @typedef {{ problem: Problem, natural: string }} Lead */

/** By how much the answer must beat the natural choice at first sight, and every other choice when it is judged. */
const PROMISING = 0.06;
const CLEAR = 0.08;
/** Tiles so near each other are one answer, such as either of two low trumps. */
const ALIKE = 0.03;
/** A quick look, the site's own, and a longer one. The games are then counted under yet another seed. */
const OPINIONS = [{ seed: 3, effort: 3000 }, {}, { seed: 1, effort: 80_000 }];
const COUNTING_SEED = 2;
const CALLS_OFFERED = 4;
const BLANK = { call: "", played: [], won: {}, shaken: 0, answers: [] };

/** @param {SeatView} seatView */
const cannotFollow = ({ position: { call, table }, legal }) =>
  table.length > 0 && !Tiles.has(call.follows[call.leads[table[0]]], legal[0]);

/** Which plays belong to each kind, given the best tile and the natural one.
 * @type {Record<string, (seatView: SeatView, tiles: Tile[]) => boolean>} */
const PLAYS = {
  lead: ({ view }) => !view.played.length,
  "next-lead": ({ position }) => position.tricks.length === 1 && !position.table.length,
  count({ position: { table, call } }, [best, natural]) {
    const differInCount = Tiles.count([best]) !== Tiles.count([natural]);
    const isEitherTrump = Tiles.has(call.trumps, best) || Tiles.has(call.trumps, natural);
    return table.length > 0 && differInCount && !isEitherTrump;
  },
  discard: (seatView, tiles) =>
    cannotFollow(seatView) && !Tiles.count(tiles) && !Tiles.has(seatView.position.call.trumps, tiles[0]),
  84: ({ seat }) => seat % 2 === 1,
  bidders: ({ seat }) => seat % 2 === 0,
  defenders: ({ seat }) => seat % 2 === 1,
};

/** Each real choice as the network plays the hand, with its own chance for each legal tile. @param {Table} table */
function* choicesIn(table) {
  /** @type {Tile[]} */
  const played = [];
  const { packed } = Tables.seen(table, table.hands[0]);
  while (packed.isOpen) {
    const seatView = Tables.seen(table, table.hands[packed.turn], played);
    const tile = NETWORK.choose(packed, seatView.view.hand);
    const chances = seatView.legal.map((one) => NETWORK.chance(one));
    if (chances.length > 1) yield { seatView, chances };
    played.push(tile);
    packed.play(tile);
  }
}

/** @param {Table} table @param {string} kind @returns {Generator<Lead>} */
function* plays(table, kind) {
  for (const { seatView, chances } of choicesIn(table)) {
    const { legal, view, seat } = seatView;
    const top = Math.max(...chances);
    const natural = Beginner.tile(new Turn(seatView.packed, view.hand));
    if (top - chances[legal.indexOf(natural)] < PROMISING) continue;
    if (!PLAYS[kind](seatView, [legal[chances.indexOf(top)], natural])) continue;
    const problem = { ...BLANK, ...view, shaker: shakerSeenFrom(seat, view.bids) };
    const standing = Counts.judged(problem, OPINIONS[0]);
    const answers = standing.filter(([, chance]) => chance > standing[0][1] - 2 * ALIKE).map(([name]) => name);
    if (answers.length > legal.length / 2 || answers.includes(Tiles.name(natural))) continue;
    yield { problem: { ...problem, answers }, natural: Tiles.name(natural) };
  }
}

/** The answer is the book's too, so that the evaluator does not contradict it.
 * @param {Table} table @param {Random} random @returns {Generator<Lead>} */
function* bids({ hands, bids: all }, random) {
  const place = random.below(4);
  const winnersPlace = all.indexOf(Math.max(...all));
  const hand = hands[(place + 4 - winnersPlace) % 4];
  const bids = all.slice(0, place);
  const situation = Auction.from({ bids }).situation;
  const [lowest] = RULES.legalBids[situation.standing];
  const bookBids = Verdict.of(hand, situation).bid > 0;
  if (situation.standing >= RULES.mark || Beginner.wouldBid(hand) === bookBids) return;
  const choices = bookBids ? [String(lowest), "pass"] : ["pass", String(lowest)];
  const won = Object.fromEntries(choices.map((name) => [name, 0]));
  yield { problem: { ...BLANK, shaker: 3 - place, bids, hand, won, answers: [choices[0]] }, natural: choices[1] };
}

/** @param {Table} table @returns {Generator<Lead>} */
function* calls({ hands: [hand], bids, call }) {
  const bid = Math.max(...bids);
  const natural = Beginner.call(hand);
  /** @param {Call} one */
  const guess = (one) => Contracts.guess(hand, { call: one, bid });
  if (guess(call) - guess(natural) < PROMISING) return;
  const likely = Object.values(RULES.calls).sort((a, b) => guess(b) - guess(a));
  const offered = [...new Set([call, natural, ...likely])].slice(0, CALLS_OFFERED);
  const won = Object.fromEntries(offered.map(({ name }) => [name, 0]));
  yield {
    problem: { ...BLANK, shaker: shakerSeenFrom(0, bids), bids, hand, won, answers: [call.name] },
    natural: natural.name,
  };
}

/** One game's positions of a kind. @param {string} kind @param {Random} random @param {Call} [contract] */
function leadsIn(kind, random, contract) {
  let table;
  if (contract) table = Tables.at(random, contract);
  else if (kind === "84") table = Tables.twoMarks(random);
  else table = Tables.byTheRule(random);
  if (kind === "bid") return bids(table, random);
  if (kind === "call") return calls(table);
  return plays(table, kind);
}

/** @param {Problem} problem @param {Standing} standing */
function isClear(problem, standing) {
  const { lead, spread } = Counts.margins(problem, standing);
  return lead >= CLEAR && spread <= ALIKE;
}

/** Looks through the computers' games for choices where one answer is clearly best, and the natural one is not. */
export const Finder = {
  KINDS: ["bid", "call", ...Object.keys(PLAYS)],

  /** The first in one game, if it holds in every opinion and in the games counted.
   * @param {string} kind @param {Random} random @param {Call} [contract] @returns {Lead | undefined} */
  inGame(kind, random, contract) {
    for (const { problem, natural } of leadsIn(kind, random, contract)) {
      if (!OPINIONS.every((settings) => isClear(problem, Counts.judged(problem, settings)))) continue;
      const counted = Finder.count(problem);
      if (isClear(problem, Counts.recorded(counted))) return { problem: counted, natural };
    }
  },

  /** @param {Problem} problem */
  count: (problem) => Counts.played(problem, COUNTING_SEED),
};
