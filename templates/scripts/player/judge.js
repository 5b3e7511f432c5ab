import { Weighing } from "../bidding/weigh.js";
import { RULES } from "../data/rules.js";
import { Random } from "../game/random.js";
import { Tiles } from "../game/tiles.js";
import { Beliefs } from "./beliefs.js";
import { Contracting } from "./contracting.js";
import { Imagination } from "./imagination.js";
import { NETWORK } from "./learned.js";
import { Margins } from "./margins.js";
import { Outlook } from "./outlook.js";
import { Tally } from "./tally.js";

/** @import { View } from "./outlook.js" */
/** @import { Packed } from "./packed.js" */

/**
 * @typedef {object} Choice
 * @property {Tile} tile
 * @property {number} chance that this seat's side wins the hand
 * @property {number} error the standard error of that chance
 * @property {number[]} gapErrors by place in the list of choices, the standard error of the gap to that one
 *
 * @typedef {{ choices: Choice[], deals: number, isLaydown: boolean }} Judgement the first choice is the one to play
 */

/** Thinking stops on a count of positions, not on a clock, so that a view gets the same answer on every machine. */
const EFFORT = 16_000;
/** So many deals can be looked at for the cost of one position. */
const DRAWS_A_POSITION = 4;
/** Deals played before any choice is dropped, and between one look at the tally and the next. */
const [FIRST_LOOK, LOOK_EVERY] = [96, 48];
const FEWEST_DEALS = 240;
/** A choice is dropped once it is clearly behind, or is known so closely that more deals would tell nothing. */
const SETTLED = 0.005;
/** In a near tie, the network's first impression counts as so many deals. */
const IMPRESSION = 60;

/** The one source of advice. It imagines the hidden hands, and lets the network play each choice out in them. */
export const Judge = {
  bids: Contracting.bids,
  calls: Contracting.calls,

  /** @param {View} view @param {{ seed?: number, effort?: number }} settings for a second opinion @returns {Judgement} */
  weigh(view, { seed = 0, effort = EFFORT } = {}) {
    const outlook = new Outlook(view);
    const { legal, packed, seat } = outlook;
    const impressions = firstImpressions(outlook);
    if (!packed.isOpen) {
      const chance = Number(packed.isWonBy(seat));
      const ranked = [...legal.keys()].sort((a, b) => impressions[b] - impressions[a]);
      const choices = ranked.map((at) => ({ tile: legal[at], chance, error: 0, gapErrors: legal.map(() => 0) }));
      return { choices, deals: 0, isLaydown: false };
    }
    const imagination = imagine(outlook, seed);
    const { tally, leader } = race(outlook, imagination, standIns(outlook, impressions), effort);

    const sure = legal.indexOf(nextOfLaydown(outlook));
    const doubt = imagination.isThorough && imagination.isSpent ? 0 : 1;
    const { mean: level } = tally.measure(leader);
    const chances = legal.map((_, at) =>
      at === sure ? 1 : Math.max(0, Math.min(1, level + tally.measure(at, leader).mean)),
    );
    const trust = IMPRESSION / (doubt ? tally.worth : 2000);
    const standing = chances.map((chance, at) => chance + trust * impressions[at] + Number(at === sure));
    const ranked = [...legal.keys()].sort((a, b) => standing[b] - standing[a]);
    const choices = ranked.map((at) => ({
      tile: legal[at],
      chance: chances[at],
      error: doubt * tally.measure(at).error,
      gapErrors: ranked.map((other) => (other === at ? 0 : doubt * tally.measure(at, other).error)),
    }));
    return { choices, deals: tally.weights.length, isLaydown: sure >= 0 };
  },

  /** How far one tile leads another, with all the effort spent on those two.
   * @param {View} view @param {Tile[]} pair @param {number} seed @returns {{ mean: number, error: number }} */
  compare(view, pair, seed) {
    const outlook = new Outlook(view);
    const [imagination, tally, limit] = [imagine(outlook, seed), new Tally(2), NETWORK.work + EFFORT];
    const after = outlook.packed.copy();
    while (hasTime(imagination, tally, limit)) {
      const weight = imagination.draw();
      if (!weight) continue;
      tally.weights.push(weight);
      for (const [at, tile] of pair.entries()) tally.wins[at].push(wins(outlook, after, tile, imagination.hands));
    }
    const { mean, error } = tally.measure(0, 1);
    return { mean, error: imagination.isThorough && imagination.isSpent ? 0 : error };
  },

  /** One way that the hands may have been dealt, with the likelier ways favored. Seat 0 named trump. @param {View} view */
  guessDeal(view) {
    const imagination = imagine(new Outlook(view), 0);
    let [total, guess] = [0, imagination.hands];
    while (!imagination.isSpent && (!total || imagination.drawn < EFFORT / 4)) {
      const weight = imagination.draw();
      total += weight;
      if (imagination.random.next() * total < weight) guess = imagination.hands.slice();
    }
    return [...guess];
  },

  /** The tile that `weigh` puts first, with no thought wasted where there is no choice. @param {View} view @returns {Tile} */
  choose(view) {
    const { legal } = new Outlook(view);
    return legal.length > 1 ? Judge.weigh(view).choices[0].tile : legal[0];
  },
};

/** @param {Outlook} outlook @param {number} seed */
function imagine(outlook, seed) {
  const { hand, bid, played } = outlook.view;
  const random = new Random(seed, hand, bid, ...played);
  return new Imagination(outlook.layouts, outlook.known, Beliefs.fromHand(outlook), random);
}

/** @param {Imagination} imagination @param {Tally} tally @param {number} limit on the network's work */
const hasTime = ({ isSpent, drawn }, { weights }, limit) =>
  !isSpent && (!weights.length || NETWORK.work + drawn / DRAWS_A_POSITION < limit);

/** 1 if a tile wins one deal. @param {Outlook} outlook @param {Packed} scratch @param {Tile} tile @param {Int32Array} hands */
const wins = ({ packed, seat }, scratch, tile, hands) =>
  Number(NETWORK.playOut(scratch.become(packed).play(tile), hands).isWonBy(seat));

/** For each legal tile, the network's own chance. @param {Outlook} outlook */
function firstImpressions({ packed, legal, view }) {
  // It has never seen a hand that is already decided, so it is asked to take most of the points that are left.
  const half = Math.ceil((packed.toMake + packed.toSet) / 2);
  const even = { toMake: Math.max(1, half), toSet: Math.max(1, packed.toMake + packed.toSet - half) };
  const shown = packed.isOpen ? packed : Object.assign(packed.copy(), even);
  NETWORK.consider(shown, view.hand);
  return legal.map((tile) => NETWORK.chance(tile));
}

/** For each legal tile, the best-looking of those that are just as good: no tile left in another hand tells them apart.
 * @param {Outlook} outlook @param {number[]} impressions */
function standIns({ legal, position, packed: { ranks, rest }, view }, impressions) {
  const others = Tiles.mask(position.table) | (rest & ~view.hand);
  const kinds = legal.map((tile) => {
    const ranksIn = [...ranks.follows].map((tiles, suit) =>
      tiles & others && Tiles.has(tiles, tile) ? ranks.beaters[suit * 32 + tile] & others : -1,
    );
    return String([Tiles.has(ranks.trumps, tile), ranks.worth[tile], ranks.mates[tile] & others, ranksIn]);
  });
  const ranked = [...legal.keys()].sort((a, b) => impressions[b] - impressions[a]);
  return legal.map((_, at) => ranked.find((other) => kinds[other] === kinds[at]) ?? at);
}

/** Plays the choices out in deal after deal, and drops those that fall behind.
 * @param {Outlook} outlook @param {Imagination} imagination @param {number[]} played by choice, the one played for it
 * @param {number} effort */
function race(outlook, imagination, played, effort) {
  const { legal, packed } = outlook;
  const [tally, after, limit] = [new Tally(legal.length), packed.copy(), NETWORK.work + effort];
  const { weights } = tally;
  tally.wins = played.map((at) => tally.wins[at]);
  let running = [...new Set(played)];
  while (hasTime(imagination, tally, limit)) {
    const weight = imagination.draw();
    if (!weight) continue;
    weights.push(weight);
    for (const at of running) tally.wins[at].push(wins(outlook, after, legal[at], imagination.hands));
    if (imagination.isThorough || weights.length < FIRST_LOOK || weights.length % LOOK_EVERY) continue;
    const leader = tally.leader(running);
    running = running.filter((at) => {
      const { mean, error } = tally.measure(at, leader);
      return (
        at === leader || (error > SETTLED && Margins.of(Math.max(0, -mean - error / 2), error) !== "clearly better")
      );
    });
    if (running.length === 1 && weights.length >= FEWEST_DEALS) break;
  }
  return { tally, leader: tally.leader(running) };
}

/** The next tile in the order that the evaluator shows, if the leader has a laydown and has kept to it; or else -1.
 * @param {Outlook} outlook @returns {Tile} */
function nextOfLaydown({ terms: { call, leader }, position, seat, known, plays }) {
  if (seat !== leader || position.table.length || !RULES.calls[call.name]) return -1;
  const order = new Weighing(known[seat], call).laydown ? Tiles.inOrder(known[seat], call) : [];
  return plays[seat].every(({ tile }, trick) => tile === order[trick]) ? (order[plays[seat].length] ?? -1) : -1;
}
