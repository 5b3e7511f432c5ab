import { BidJudge } from "../engine/bid-judge.js";
import { Bidder } from "../engine/bidder.js";
import { Judge } from "../engine/judge.js";
import { Margins } from "../engine/margins.js";
import { SeatView } from "../engine/seat-view.js";
import { worthOf } from "../engine/stakes.js";
import { NETWORK } from "../engine/trained-network.js";
import { Auction } from "../game/auction.js";
import { Tiles } from "../game/tiles.js";
import { Beginner } from "./beginner.js";
import { Turn } from "./habits/turn.js";
import { Player } from "./player.js";
import { BetterBid } from "./reasons/better-bid.js";
import { BetterTile } from "./reasons/better-tile.js";
import { Contrasts } from "./reasons/contrasts.js";
import { TableTalk } from "./reasons/table-talk.js";

/** @import { Plan } from "../engine/bid-judge.js" */
/** @import { Deal, Step } from "../game/deal.js" */

/**
 * @typedef {object} Grade
 * @property {Step} step
 * @property {"bidding" | "bidder" | "partner" | "defense"} role
 * @property {string} chosen as a link writes it
 * @property {string} best
 * @property {number} loss in hands per hundred; for a bid, in marks per hundred hands
 * @property {number} chance that the reader's side wins the hand after the best choice
 * @property {import("../engine/margins.js").Margin} margin of the best choice over the reader's
 * @property {boolean} isByTheRule whether the rule of nine gives the reader's bid or call
 * @property {string} [exception] the title of a habit that the reader's tile keeps, and the best one breaks
 * @property {boolean} isMistake
 * @property {string} order the best choice, as a hint would give it
 * @property {string} reason why the best choice beats the reader's, or the reader's beats the one in `credit`
 * @property {string} topic the habit that tells them apart, or the kind of choice in bidding, if either is known
 * @property {Credit} [credit]
 * @property {import("./reasons/contrasts.js").Contrast} [contrast]
 *
 * A tile that the reader did well to avoid, and the hands per hundred that it would have cost.
 * @typedef {{ avoided: string, saved: number, isBeginners: boolean }} Credit
 *
 * @typedef {{ mean: number, error: number }} Gap in hands won
 */

const MOST_LOOKS = 4;
/** Fresh looks use seeds from here on, which no first look does. */
const FRESH_SEEDS = 1000;
/** A gap is settled once it is so many standard errors from the line that makes a mistake. */
const SETTLED = 2.5;
const BID_EFFORT = 20_000;
/** A hand won instead of lost is a swing of two marks. */
const MARKS_A_HAND = 2;
const NO_GAP = { mean: 0, error: 0 };
/** By the seat that names trump. */
const ROLES = /** @type {const} */ (["bidder", "defense", "partner", "defense"]);

/** Grades one of the reader's steps on what their seat knew then, and on nothing that came after. */
export const Grader = {
  /** @param {Deal} deal @param {Step} step @param {number} seed which only the lab changes @returns {Grade} */
  grade(deal, step, seed = 0) {
    const before = deal.before(step);
    const { gap, ...found } =
      typeof step === "number" ? gradeTile(before, deal.played[step], seed) : gradePlan(before, deal, seed);
    const lead = Math.max(0, gap.mean);
    const margin = Margins.of(lead, gap.error);
    const lossInHundred = 100 * lead * (step === "bid" ? MARKS_A_HAND : 1);
    return {
      ...found,
      step,
      role: step === "bid" ? "bidding" : ROLES[deal.auction.turn],
      loss: Math.round(10 * lossInHundred) / 10,
      margin,
      // The site does not blame a reader for doing as it taught them.
      isMistake: margin === "clear" && !found.isByTheRule,
    };
  },
};

/** The best of several noisy choices is flattered by luck, so its lead is measured again on fresh deals, and again
 * for as long as it may lie on either side of a mistake. @param {Gap} first @param {(seed: number) => Gap} look @param {number} seed */
function confirmed(first, look, seed) {
  if (first.error === 0 || first.mean < Margins.SLIGHT) return first;
  /** @type {Gap[]} */
  const looks = [];
  for (;;) {
    looks.push(look(FRESH_SEEDS + seed * MOST_LOOKS + looks.length));
    const mean = looks.reduce((sum, one) => sum + one.mean, 0) / looks.length;
    const error = Math.hypot(...looks.map((one) => one.error)) / looks.length;
    const isSettled = Math.abs(mean - Margins.clearGap(error)) >= SETTLED * error;
    const isCrawling = NETWORK.cost > 1;
    if (isSettled || isCrawling || looks.length === MOST_LOOKS) return { mean, error };
  }
}

/** @param {Deal} before @param {Tile} tile @param {number} seed */
function gradeTile(before, tile, seed) {
  const seatView = new SeatView(before.view());
  const judgement = Player.weigh(seatView.view, { seed });
  const { choices } = judgement;
  const [best] = choices;
  const own = choices.findIndex((choice) => choice.tile === tile);
  let { games } = judgement;
  /** @param {number} fresh */
  const look = (fresh) => {
    const again = Judge.compare(seatView.view, [best.tile, tile], fresh);
    games = again.games; // more deals than a tile that was soon dropped has had
    return again;
  };
  const gap = confirmed({ mean: best.chance - choices[own].chance, error: best.gapErrors[own] }, look, seed);
  const found = {
    chosen: Tiles.name(tile),
    best: Tiles.name(best.tile),
    order: TableTalk.order(Turn.of(seatView), best.tile),
    chance: best.chance,
    isByTheRule: false,
    gap,
  };
  const isSound = Margins.of(gap.mean, gap.error) === "none";
  if (isSound) return { ...found, topic: "", reason: "", ...creditFor(seatView, judgement, tile) };
  const explained = BetterTile.explain(seatView, games, best.tile, tile);
  // The counts are those of every look together, as on the review's line.
  const [better, worse] = explained.contrast.ways;
  better.won = Margins.inHundred(best.chance);
  worse.won = Margins.inHundred(Math.max(0, best.chance - gap.mean));
  const exception = TableTalk.habitBetween({ turn: Turn.of(seatView), tile, other: best.tile })?.title;
  return { ...found, ...explained, exception };
}

/** A sound tile is set against what a beginner would play, or else against the best of those that are clearly worse.
 * @param {SeatView} seatView @param {ReturnType<typeof Player.weigh>} judgement @param {Tile} tile */
function creditFor(seatView, judgement, tile) {
  const worse = judgement.choices.filter((other) => {
    const { better, margin } = Margins.between(judgement, tile, other.tile);
    return better === tile && margin === "clear";
  });
  if (!worse.length) return {};
  const beginners = Beginner.tile(Turn.of(seatView));
  const avoided = worse.find((other) => other.tile === beginners) ?? worse[0];
  const explained = BetterTile.explain(seatView, judgement.games, tile, avoided.tile, true);
  const [own, other] = explained.contrast.ways;
  const isBeginners = avoided.tile === beginners;
  return { ...explained, credit: { avoided: Tiles.name(avoided.tile), saved: own.won - other.won, isBeginners } };
}

/** The plans that the reader may have had in mind. A bid is given the benefit of its best call, whatever was named later.
 * @param {Deal} before @param {Deal} deal @returns {Plan[]} */
function plansMeant(before, deal) {
  if (before.auction.isOver) return [{ bid: deal.bid, call: deal.position().call.name }];
  return BidJudge.plans(before.auctionView, deal.auction.turns[before.bids.length]);
}

/** The marks that make one hand's worth of difference. @param {Deal} before */
function stakeAt({ auction, bid }) {
  if (!auction.isOver) return MARKS_A_HAND;
  const [won, lost] = [true, false].map((made) => worthOf({ bidders: 0, bid, made, taken: null }, auction.score));
  return won - lost;
}

/** A bid or a call is measured against the one that a hint would give. @param {Deal} before @param {Deal} deal @param {number} seed */
function gradePlan(before, deal, seed) {
  const turn = before.auctionView;
  const written = (/** @type {Plan} */ plan) => (before.auction.isOver ? plan.call : Auction.write(plan));
  const advice = Bidder.choose(turn);
  const rules = Bidder.byTheRule(turn);
  const meant = plansMeant(before, deal);
  const chosen = written(meant[0]);
  const found = {
    chosen,
    best: written(advice),
    order: BetterBid.order(turn, advice),
    isByTheRule: written(rules) === chosen,
  };
  const sound = {
    ...found,
    gap: NO_GAP,
    topic: "sizing",
    reason: BetterBid.advise(turn, found.isByTheRule ? rules : advice),
  };
  if (chosen === found.best)
    return { ...sound, chance: BidJudge.compare(turn, [advice], { effort: 0 }).choices[0].chance };

  let { choices } = BidJudge.compare(turn, [advice, ...meant], { seed: seed + 1, effort: BID_EFFORT });
  const own = choices.filter((plan) => written(plan) === chosen)[0];
  const pair = () => [advice, own].map((plan) => choices.filter((one) => BidJudge.isSame(one, plan))[0]);
  const gapNow = () => {
    const [better, worse] = pair();
    const stake = stakeAt(before);
    return { mean: (better.worth - worse.worth) / stake, error: better.gapErrors[choices.indexOf(worse)] / stake };
  };
  /** @param {number} fresh */
  const look = (fresh) => {
    choices = BidJudge.compare(turn, [advice, own], { seed: fresh, effort: BID_EFFORT }).choices;
    return gapNow();
  };
  const gap = confirmed(gapNow(), look, seed);
  const [{ chance }] = pair();
  if (Margins.of(gap.mean, gap.error) === "none") return { ...sound, chance, gap, reason: "" };
  return { ...found, chance, gap, ...BetterBid.explain(turn, advice, own), contrast: Contrasts.ofPlans(turn, pair()) };
}
