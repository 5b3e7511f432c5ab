import { Sum } from "../bidding/sums.js";
import { RULES } from "../data/rules.js";
import { Random } from "../game/random.js";
import { Tiles } from "../game/tiles.js";
import { BidJudge } from "./bid-judge.js";
import { Clues } from "./clues.js";
import { playEndings } from "./endings.js";
import { Games } from "./games.js";
import { HiddenDeals } from "./hidden-deals.js";
import { Margins } from "./margins.js";
import { SeatView } from "./seat-view.js";
import { NETWORK } from "./trained-network.js";

/**
 * @typedef {object} Choice
 * @property {Tile} tile
 * @property {number} chance that this seat's side wins the hand
 * @property {number} error the standard error of that chance
 * @property {number[]} gapErrors by place in the list of choices, the standard error of the gap to that one
 *
 * @typedef {{ choices: Choice[], deals: number, isLaydown: boolean }} Judgement the first choice is the best
 */

/** Thinking stops on a count of positions, not on a clock, so that a view gets the same answer on every machine. */
const EFFORT = 16_000;
/** So many deals can be looked at for the cost of one position. */
const DRAWS_A_POSITION = 4;
/** Deals played before any choice is dropped, and between one look at the tally and the next. */
const FIRST_LOOK = 96;
const LOOK_EVERY = 48;
const FEWEST_DEALS = 240;
/** A choice is dropped once it is clearly behind, or is known so closely that more deals would tell nothing. */
const SETTLED = 0.005;
/** In a near tie, the network's first impression counts as so many deals. */
const IMPRESSION = 60;

/** The one source of advice. It imagines the hidden hands, and lets the network play each choice out in them. */
export const Judge = {
  bids: BidJudge.bids,
  calls: BidJudge.calls,

  /** @param {View} view @param {{ seed?: number, effort?: number }} settings for a second opinion
   * @returns {Judgement & { games: Games }} */
  weigh(view, { seed = 0, effort = EFFORT } = {}) {
    const seatView = new SeatView(view);
    const { legal, packed, seat } = seatView;
    const impressions = firstImpressions(seatView);
    if (!packed.isOpen) {
      const chance = Number(packed.isWonBy(seat));
      const ranked = [...legal.keys()].sort((a, b) => impressions[b] - impressions[a]);
      const choices = ranked.map((at) => ({ tile: legal[at], chance, error: 0, gapErrors: legal.map(() => 0) }));
      return { choices, deals: 0, isLaydown: false, games: new Games(legal) };
    }
    const games = new Games(legal);
    const played = standIns(seatView, impressions);
    const { running, doubt } = playGames(seatView, games, [...new Set(played)], { seed, effort });
    for (const [at, standIn] of played.entries()) if (at !== standIn) games.share(at, standIn);
    const leader = games.leader(running);
    const sure = legal.indexOf(nextOfLaydown(seatView));
    const { mean: level } = games.measure(leader);
    const chances = legal.map((_, at) =>
      at === sure ? 1 : Math.max(0, Math.min(1, level + games.measure(at, leader).mean)),
    );
    const trust = IMPRESSION / (doubt ? games.worth : 2000);
    const standing = chances.map((chance, at) => chance + trust * impressions[at] + Number(at === sure));
    const ranked = [...legal.keys()].sort((a, b) => standing[b] - standing[a]);
    const choices = ranked.map((at) => ({
      tile: legal[at],
      chance: chances[at],
      error: doubt * games.measure(at).error,
      gapErrors: ranked.map((other) => (other === at ? 0 : doubt * games.measure(at, other).error)),
    }));
    return { choices, deals: games.weights.length, isLaydown: sure >= 0, games };
  },

  /** How far one tile leads another, with all the effort spent on those two. @param {View} view @param {Tile[]} pair */
  compare(view, pair, seed = 0) {
    const games = new Games(pair);
    const { doubt } = playGames(new SeatView(view), games, [0, 1], { seed, effort: EFFORT, keepsAll: true });
    const { mean, error } = games.measure(0, 1);
    return { mean, error: doubt * error, games };
  },

  /** One way that the hands may have been dealt, with the likelier ways favored. Seat 0 named trump. @param {View} view */
  guessDeal(view) {
    const hidden = imagine(new SeatView(view), 0);
    let total = 0;
    let guess = hidden.hands;
    while (!hidden.isSpent && (!total || hidden.drawn < EFFORT / 4)) {
      const weight = hidden.draw();
      total += weight;
      if (hidden.random.next() * total < weight) guess = hidden.hands.slice();
    }
    return [...guess];
  },
};

/** @param {SeatView} seatView @param {number} seed */
function imagine(seatView, seed) {
  const { hand, bid, played } = seatView.view;
  const random = new Random(seed, hand, bid, ...played);
  return new HiddenDeals(seatView.layouts, seatView.known, Clues.fromHand(seatView), random);
}

/** For each legal tile, the network's own chance. @param {SeatView} seatView */
function firstImpressions({ packed, legal, view }) {
  NETWORK.consider(packed.isOpen ? packed : packed.copy().reopen(), view.hand);
  return legal.map((tile) => NETWORK.chance(tile));
}

/** For each legal tile, the best-looking of those that are just as good. @param {SeatView} seatView @param {number[]} impressions */
function standIns(seatView, impressions) {
  const kinds = seatView.legal.map((tile) => seatView.kindOf(tile));
  const ranked = [...kinds.keys()].sort((a, b) => impressions[b] - impressions[a]);
  return kinds.map((kind, at) => ranked.find((other) => kinds[other] === kind) ?? at);
}

/** Plays some choices out in deal after deal, and drops those that fall behind. If every layout is tried, there is no doubt.
 * @param {SeatView} seatView @param {Games} games @param {number[]} running
 * @param {{ seed: number, effort: number, keepsAll?: boolean }} settings */
function playGames(seatView, games, running, { seed, effort, keepsAll = false }) {
  const { packed, seat } = seatView;
  const { weights } = games;
  const hidden = imagine(seatView, seed);
  const after = packed.copy();
  const limit = NETWORK.work + effort;
  const isExact = hidden.isThorough && hidden.layouts.total * NETWORK.cost < effort;
  while (!hidden.isSpent && (isExact || !weights.length || NETWORK.work + hidden.drawn / DRAWS_A_POSITION < limit)) {
    const weight = hidden.draw();
    if (!weight) continue;
    weights.push(weight);
    games.deals.push(hidden.hands.slice());
    if (isExact) continue;
    for (const at of running) {
      games.lines[at].push([
        games.tiles[at],
        ...NETWORK.playOut(after.become(packed).play(games.tiles[at]), hidden.hands),
      ]);
      games.wins[at].push(Number(after.isWonBy(seat)));
    }
    if (keepsAll || weights.length < FIRST_LOOK || weights.length % LOOK_EVERY) continue;
    const leader = games.leader(running);
    running = running.filter((at) => {
      const { mean, error } = games.measure(at, leader);
      return at === leader || (error > SETTLED && Margins.of(Math.max(0, -mean - error / 2), error) !== "clear");
    });
    if (running.length === 1 && weights.length >= FEWEST_DEALS) break;
  }
  for (const at of isExact ? running : []) playEndings(packed, games, at, effort / 2);
  return { running, doubt: isExact ? 0 : 1 };
}

/** The next tile in the order that the evaluator shows, if the leader has a laydown and has kept to it; or else -1.
 * @param {SeatView} seatView @returns {Tile} */
function nextOfLaydown({ terms: { call, leader }, position, seat, known, plays }) {
  if (seat !== leader || position.table.length || !RULES.calls[call.name]) return -1;
  const order = new Sum(known[seat], call).laydown ? Tiles.inOrder(known[seat], call) : [];
  return plays[seat].every(({ tile }, trick) => tile === order[trick]) ? (order[plays[seat].length] ?? -1) : -1;
}
