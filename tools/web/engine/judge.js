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
/** Against that impression, trying every layout counts as so many deals, however few the layouts are. */
const EXACT_DEALS = 2000;
/** A guess at the deal is picked from among so many. */
const DRAWS_A_GUESS = 4000;
const NO_TILE = -1;

/** The one source of advice. It imagines the hidden hands, and lets the network play each choice out in them. */
export const Judge = {
  bids: BidJudge.bids,
  calls: BidJudge.calls,

  /** @param {View} view @param {{ seed?: number, effort?: number }} settings for a second opinion
   * @returns {Judgement & { games: Games }} */
  weigh(view, { seed = 0, effort = EFFORT } = {}) {
    const seatView = new SeatView(view);
    const { legal, packed } = seatView;
    const impressions = firstImpressions(seatView);
    if (!packed.isOpen) return alreadyDecided(seatView, impressions);
    const games = new Games(legal);
    const played = standIns(seatView, impressions);
    const { running, isExact } = playGames(seatView, games, [...new Set(played)], { seed, effort });
    for (const [at, standIn] of played.entries()) {
      if (at !== standIn) games.share(at, standIn);
    }
    const sureTile = nextOfLaydown(seatView);
    const leader = games.leader(running);
    const { mean: level } = games.measure(leader);
    const chances = legal.map((tile, at) => {
      if (tile === sureTile) return 1;
      const chance = level + games.measure(at, leader).mean;
      return Math.max(0, Math.min(1, chance));
    });
    const trust = IMPRESSION / (isExact ? EXACT_DEALS : games.worth);
    const standing = legal.map((tile, at) => {
      const merit = chances[at] + trust * impressions[at];
      // A laydown's next tile comes before any other that also cannot lose.
      return tile === sureTile ? merit + 1 : merit;
    });
    const ranked = highestFirst(standing);
    /** @param {number} at @param {number} [rival] */
    const errorOf = (at, rival) => (isExact || at === rival ? 0 : games.measure(at, rival).error);
    const choices = ranked.map((at) => ({
      tile: legal[at],
      chance: chances[at],
      error: errorOf(at),
      gapErrors: ranked.map((other) => errorOf(at, other)),
    }));
    return { choices, deals: games.weights.length, isLaydown: sureTile !== NO_TILE, games };
  },

  /** How far one tile leads another, with all the effort spent on those two. @param {View} view @param {Tile[]} pair */
  compare(view, pair, seed = 0) {
    const games = new Games(pair);
    const { isExact } = playGames(new SeatView(view), games, [0, 1], { seed, effort: EFFORT, keepsAll: true });
    const { mean, error } = games.measure(0, 1);
    return { mean, error: isExact ? 0 : error, games };
  },

  /** One way that the hands may have been dealt, with the likelier ways favored. Seat 0 named trump. @param {View} view */
  guessDeal(view) {
    const hidden = imagine(new SeatView(view), 0);
    let total = 0;
    let guess = hidden.hands;
    while (!hidden.isSpent && (total === 0 || hidden.drawn < DRAWS_A_GUESS)) {
      const weight = hidden.draw();
      total += weight;
      // Each deal takes the place of the guess as often as its share of the weight so far.
      if (hidden.random.next() * total < weight) guess = hidden.hands.slice();
    }
    return [...guess];
  },
};

/** The places in a list, from that of its highest number down. @param {number[]} numbers */
const highestFirst = (numbers) => [...numbers.keys()].sort((a, b) => numbers[b] - numbers[a]);

/** Once the hand is won or lost every tile has the same chance, so they go by their looks.
 * @param {SeatView} seatView @param {number[]} impressions */
function alreadyDecided({ legal, packed, seat }, impressions) {
  const chance = packed.isWonBy(seat) ? 1 : 0;
  const ranked = highestFirst(impressions);
  const choices = ranked.map((at) => ({ tile: legal[at], chance, error: 0, gapErrors: legal.map(() => 0) }));
  return { choices, deals: 0, isLaydown: false, games: new Games(legal) };
}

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
  const ranked = highestFirst(impressions);
  return kinds.map((kind, at) => ranked.find((other) => kinds[other] === kind) ?? at);
}

/** Plays some choices out in deal after deal, and drops those that fall behind. It is exact if every layout is tried.
 * @param {SeatView} seatView @param {Games} games @param {number[]} running
 * @param {{ seed: number, effort: number, keepsAll?: boolean }} settings */
function playGames(seatView, games, running, { seed, effort, keepsAll = false }) {
  const { packed, seat } = seatView;
  const hidden = imagine(seatView, seed);
  const canTryAll = hidden.isThorough && hidden.layouts.total * NETWORK.cost < effort;
  if (canTryAll) {
    while (!hidden.isSpent) addDeal(games, hidden);
    for (const at of running) playEndings(packed, games, at, effort / 2);
    return { running, isExact: true };
  }
  const after = packed.copy();
  const limit = NETWORK.work + effort;
  const hasEffortLeft = () => NETWORK.work + hidden.drawn / DRAWS_A_POSITION < limit;
  while (!hidden.isSpent && (games.deals.length === 0 || hasEffortLeft())) {
    if (!addDeal(games, hidden)) continue;
    for (const at of running) {
      const tile = games.tiles[at];
      const rest = NETWORK.playOut(after.become(packed).play(tile), hidden.hands);
      games.lines[at].push([tile, ...rest]);
      games.wins[at].push(after.isWonBy(seat) ? 1 : 0);
    }
    const deals = games.deals.length;
    const isTimeToLook = deals >= FIRST_LOOK && deals % LOOK_EVERY === 0;
    if (keepsAll || !isTimeToLook) continue;
    running = stillInDoubt(games, running);
    if (running.length === 1 && deals >= FEWEST_DEALS) break;
  }
  return { running, isExact: false };
}

/** Draws one deal and keeps it, unless it is not worth playing. Says whether it was kept.
 * @param {Games} games @param {HiddenDeals} hidden */
function addDeal(games, hidden) {
  const weight = hidden.draw();
  if (!weight) return false;
  games.weights.push(weight);
  games.deals.push(hidden.hands.slice());
  return true;
}

/** The leader, and the choices of which more deals could still tell something. @param {Games} games @param {number[]} running */
function stillInDoubt(games, running) {
  const leader = games.leader(running);
  return running.filter((at) => {
    if (at === leader) return true;
    const { mean, error } = games.measure(at, leader);
    // A choice that is dropped never comes back, so it is given the benefit of half an error.
    const behind = Math.max(0, -mean - error / 2);
    return error > SETTLED && Margins.of(behind, error) !== "clear";
  });
}

/** The next tile in the order that the evaluator shows, if the leader has a laydown and has kept to it.
 * @param {SeatView} seatView @returns {Tile} */
function nextOfLaydown({ terms: { call, leader }, position, seat, known, plays }) {
  if (seat !== leader || position.table.length || !RULES.calls[call.name]) return NO_TILE;
  if (!new Sum(known[seat], call).laydown) return NO_TILE;
  const order = Tiles.inOrder(known[seat], call);
  const hasKeptToIt = plays[seat].every(({ tile }, trick) => tile === order[trick]);
  return hasKeptToIt ? order[plays[seat].length] : NO_TILE;
}
