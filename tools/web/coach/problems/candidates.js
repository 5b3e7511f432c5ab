import { RULES } from "../../data/rules.js";
import { Bidder } from "../../engine/bidder.js";
import { Contracts } from "../../engine/contracts.js";
import { NETWORK } from "../../engine/trained-network.js";
import { Auction } from "../../game/auction.js";
import { Tiles } from "../../game/tiles.js";
import { Beginner } from "../beginner.js";
import { Habits } from "../habits/habits.js";
import { Turn } from "../habits/turn.js";
import { Rungs } from "../rungs.js";
import { Tables } from "../tables.js";
import { tierOf } from "../tiers.js";
import { Counts } from "./counts.js";

/** @import { Random } from "../../game/random.js" */
/** @import { SeatView } from "../../engine/seat-view.js" */
/** @import { Table } from "../tables.js" */
/** @import { Problem } from "./counts.js" */
/** @import { Want } from "./finder.js" */

/** A position worth the judge's time, and the reader's seven tiles in it. @typedef {{ problem: Problem, dealt: Mask }} Candidate */

/** At first sight, a choice this far behind the best is wrong. */
const PROMISING = 0.06;
/** The network seldom errs by much in a hand that it thinks nearly won or lost. */
const IN_DOUBT = { least: 0.15, most: 0.92 };
const QUICK_LOOK = { seed: 3, effort: 3000 };
const CALLS_OFFERED = 4;
const JUDGES_TIER = 3;
const BLANK = { call: "", played: [], won: {}, shaken: 0, answers: [] };

/** @param {SeatView} seatView */
const cannotFollow = ({ position: { call, table }, legal }) =>
  table.length > 0 && !Tiles.has(call.follows[call.leads[table[0]]], legal[0]);

/** Which plays belong to each kind, given the network's tile and a beginner's.
 * @type {Record<string, (seatView: SeatView, tiles: Tile[]) => boolean>} */
const PLAYS = {
  any: () => true,
  "bidders-lead": ({ seat, position }) => seat === 0 && !position.table.length,
  "other-seat": ({ seat }) => seat !== 0,
  lead: ({ view }) => !view.played.length,
  "next-lead": ({ position }) => position.tricks.length === 1 && !position.table.length,
  count({ position: { table, call } }, [best, natural]) {
    const differInCount = Tiles.count([best]) !== Tiles.count([natural]);
    const isEitherTrump = Tiles.has(call.trumps, best) || Tiles.has(call.trumps, natural);
    return table.length > 0 && differInCount && !isEitherTrump;
  },
  discard: (seatView, tiles) =>
    cannotFollow(seatView) && !Tiles.count(tiles) && !Tiles.has(seatView.position.call.trumps, tiles[0]),
  ending: ({ position }) => position.tricks.length > 3,
  84: ({ seat }) => seat % 2 === 1,
  bidders: ({ seat }) => seat % 2 === 0,
  defenders: ({ seat }) => seat % 2 === 1,
};

/** Who shook, as one seat sees the table. That seat is counted from the bidder.
 * @param {Seat} seat @param {number[]} bids all four, from the shaker's left @returns {Seat} */
export function shakerSeenFrom(seat, bids) {
  const winnersPlace = bids.indexOf(Math.max(...bids));
  const fromBidder = 3 - winnersPlace; // the shaker speaks last
  return (fromBidder + 4 - seat) % 4;
}

/** Each real choice as the network plays the hand, with its own chance for each legal tile. @param {Table} table */
function* choicesIn(table) {
  /** @type {Tile[]} */
  const played = [];
  const { packed } = Tables.seen(table, table.hands[0]);
  while (packed.isOpen) {
    const seatView = Tables.seen(table, table.hands[packed.turn], played);
    const tile = NETWORK.choose(packed, seatView.view.hand);
    const chances = new Map(seatView.legal.map((one) => [one, NETWORK.chance(one)]));
    if (chances.size > 1) yield { seatView, chances };
    played.push(tile);
    packed.play(tile);
  }
}

/** Whether the network's first impression suggests a problem of the kind that is wanted.
 * @param {SeatView} seatView @param {Map<Tile, number>} chances @param {Want} want */
function looksRight(seatView, chances, { kind, tiers, theme = "" }) {
  const tiles = Rungs.tiles(seatView);
  const [natural, , networks] = tiles;
  const top = Number(chances.get(networks));
  const seemsRight = (/** @type {Tile} */ tile) => top - Number(chances.get(tile)) < PROMISING;
  if (!PLAYS[kind](seatView, [networks, natural])) return false;
  const habit = Habits.named(theme);
  if (habit && !Habits.at(Turn.of(seatView)).some((ruling) => ruling.habit === habit)) return false;
  if (tiers.includes(JUDGES_TIER) && top > IN_DOUBT.least && top < IN_DOUBT.most) return true;
  const isTelling = seatView.legal.filter(seemsRight).length <= seatView.legal.length / 2;
  return isTelling && tiers.includes(tierOf(tiles.map(seemsRight)));
}

/** @param {Table} table @param {Want} want @returns {Generator<Candidate>} */
function* plays(table, want) {
  for (const { seatView, chances } of choicesIn(table)) {
    if (!looksRight(seatView, chances, want)) continue;
    const { legal, view, seat } = seatView;
    const problem = { ...BLANK, ...view, shaker: shakerSeenFrom(seat, view.bids) };
    const standing = Counts.judged(problem, QUICK_LOOK);
    const answers = standing.filter(([, chance]) => chance > standing[0][1] - PROMISING).map(([name]) => name);
    if (answers.length <= legal.length / 2) yield { problem: { ...problem, answers }, dealt: table.hands[seat] };
  }
}

/** The answer is the site's own bid, so that no hint contradicts it.
 * @param {Table} table @param {Want} want @param {Random} random @returns {Generator<Candidate>} */
function* bids({ hands, bids: all }, { tiers, rules }, random) {
  const place = random.below(4);
  const hand = hands[(place + 4 - all.indexOf(Math.max(...all))) % 4];
  const turn = { hand, bids: all.slice(0, place) };
  const { standing } = Auction.from(turn).situation;
  // Its counts would be of games in which all four may pass.
  const dependsOnForcing = standing === 0 && rules?.["all-pass"] === "forced-bid";
  if (standing >= RULES.mark || dependsOnForcing) return;
  const byTheRule = Bidder.byTheRule(turn).bid > 0;
  const tier = Beginner.wouldBid(hand) === byTheRule ? 0 : 1;
  if (!tiers.includes(tier) && !tiers.includes(JUDGES_TIER)) return;
  const [lowest] = RULES.legalBids[standing];
  const { bid } = Bidder.choose(turn);
  if (bid > lowest) return;
  const won = { pass: 0, [lowest]: 0 };
  yield { problem: { ...BLANK, ...turn, shaker: 3 - place, won, answers: [String(bid || "pass")] }, dealt: hand };
}

/** @param {Table} table @param {Want} want @returns {Generator<Candidate>} */
function* calls({ hands: [hand], bids, call }, { rules }) {
  const bid = Math.max(...bids);
  const natural = Beginner.call(hand);
  /** @param {Call} one */
  const guess = (one) => Contracts.guess(hand, { call: one, bid });
  if (guess(call) - guess(natural) < PROMISING) return;
  const allowed = Auction.from({ bids, rules }).calls.filter(({ name }) => name in RULES.calls);
  const likely = allowed.sort((a, b) => guess(b) - guess(a));
  const offered = [...new Set([call, natural, ...likely])].slice(0, CALLS_OFFERED);
  const won = Object.fromEntries(offered.map(({ name }) => [name, 0]));
  yield { problem: { ...BLANK, shaker: shakerSeenFrom(0, bids), bids, hand, won, answers: [call.name] }, dealt: hand };
}

/** The positions in one game that might make a problem. */
export const Candidates = {
  KINDS: ["bid", "call", ...Object.keys(PLAYS)],

  /** @param {Table} table @param {Want} want @param {Random} random */
  in(table, want, random) {
    if (want.kind === "bid") return bids(table, want, random);
    return want.kind === "call" ? calls(table, want) : plays(table, want);
  },
};
