import { BidJudge } from "../engine/bid-judge.js";
import { Bidder } from "../engine/bidder.js";
import { Judge } from "../engine/judge.js";
import { Margins } from "../engine/margins.js";
import { SeatView } from "../engine/seat-view.js";
import { worthOf } from "../engine/stakes.js";
import { Auction } from "../game/auction.js";
import { Tiles } from "../game/tiles.js";
import { Player } from "./player.js";
import { BetterBid } from "./reasons/better-bid.js";
import { BetterTile } from "./reasons/better-tile.js";

/** @import { Plan, Ranking } from "../engine/bid-judge.js" */
/** @import { Deal, Step } from "../game/deal.js" */

/**
 * @typedef {object} Grade
 * @property {Step} step
 * @property {"bidding" | "bidder" | "partner" | "defense"} role
 * @property {string} chosen as a link writes it
 * @property {string} best
 * @property {string} call what goes with the best bid
 * @property {number} loss in hands per hundred; for a bid, in marks per hundred hands
 * @property {number} chance that the reader's side wins the hand after the best choice
 * @property {import("../engine/margins.js").Margin} margin of the best choice over the reader's
 * @property {boolean} isBooks whether a hint would have advised the same bid or call
 * @property {boolean} isMistake
 * @property {number} saved by a play that was the best: how many hands per hundred a middling tile would clearly have cost
 * @property {string} topic the habit that was missed, or the kind of mistake in bidding, if either is known
 * @property {string} reason why the best choice is better
 * @property {import("./hand-worth.js").Example} [example] a deal in which the reader's tile loses and the best one wins
 *
 * @typedef {{ mean: number, error: number }} Gap in hands won
 */

const MOST_LOOKS = 4;

/** Grades one of the reader's steps on what their seat knew then, and on nothing that came after. */
export const Grader = {
  /** @param {Deal} deal @param {Step} step @param {number} seed which only the lab changes @returns {Grade} */
  grade(deal, step, seed = 0) {
    const before = deal.before(step);
    const found =
      typeof step === "number"
        ? play(before, deal.played[step], seed)
        : step === "bid"
          ? bid(before, deal.auction.turns[before.bids.length], seed)
          : call(before, deal.position().call, seed);
    const { gap, ...grade } = { call: "", isBooks: false, saved: 0, ...found };
    const lead = Math.max(0, gap.mean);
    const margin = Margins.of(lead, gap.error);
    return {
      ...grade,
      step,
      role: step === "bid" ? "bidding" : ROLES[deal.auction.turn],
      // A hand won instead of lost is a swing of two marks.
      loss: Math.round(lead * (step === "bid" ? 2000 : 1000)) / 10,
      margin,
      // The site does not blame a reader for doing as it taught them.
      isMistake: margin === "clear" && !grade.isBooks,
    };
  },
};

/** By the seat that names trump. */
const ROLES = /** @type {const} */ (["bidder", "defense", "partner", "defense"]);

/** The best of several noisy choices is flattered by luck, so its lead is measured again on fresh deals, and again
 * for as long as it may lie on either side of a mistake. @param {Gap} first @param {(seed: number) => Gap} look @param {number} seed */
function confirmed(first, look, seed) {
  if (!first.error || first.mean < Margins.SLIGHT) return first;
  const looks = /** @type {Gap[]} */ ([]);
  const gap = { ...first };
  do {
    looks.push(look(seed * (MOST_LOOKS + 1) + looks.length + 1_000));
    gap.mean = looks.reduce((sum, { mean }) => sum + mean, 0) / looks.length;
    gap.error = Math.hypot(...looks.map(({ error }) => error)) / looks.length;
  } while (looks.length < MOST_LOOKS && Math.abs(gap.mean - Math.max(Margins.CLEAR, 3 * gap.error)) < 2.5 * gap.error);
  return gap;
}

/** @param {Deal} deal @param {Tile} tile @param {number} seed */
function play(deal, tile, seed) {
  const seatView = new SeatView(deal.view());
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
    chance: best.chance,
    gap,
    topic: "",
    reason: "",
  };
  if (Margins.of(gap.mean, gap.error) !== "none") {
    return { ...found, ...BetterTile.explain(seatView, games, best.tile, tile) };
  }
  const middle = Math.floor(choices.length / 2);
  const lead = best.chance - choices[middle].chance;
  if (own || Margins.of(lead, best.gapErrors[middle]) !== "clear") return found;
  const { reason } = BetterTile.explain(seatView, games, tile, choices[middle].tile);
  return { ...found, saved: Margins.inHundred(lead), reason };
}

/** The best plan, the best of those that the reader may have had in mind, and the gap between them.
 * The book's plan is the one to learn, so it stands as the best unless another is clearly better.
 * @param {typeof Judge.bids} rank @param {AuctionView} turn @param {Plan[]} meant @param {Plan} books @param {number} seed
 * @param {number} stake the marks that make a hand's worth of difference */
function contest(rank, turn, meant, books, seed, stake) {
  /** @param {Ranking} ranking @param {Plan} plan */
  const placeOf = ({ choices }, plan) => choices.findIndex((choice) => BidJudge.isSame(choice, plan));
  /** @param {Ranking} ranking @param {Plan} one @param {Plan} other */
  const gapIn = (ranking, one, other) => {
    const first = ranking.choices[placeOf(ranking, one)];
    const second = placeOf(ranking, other);
    return { mean: (first.worth - ranking.choices[second].worth) / stake, error: first.gapErrors[second] / stake };
  };
  const ranking = rank(turn, { seed, also: [...meant, books] });
  const { mean, error } = gapIn(ranking, ranking.choices[0], books);
  const ownPlace = Math.min(...meant.map((plan) => placeOf(ranking, plan)));
  const bestPlace = Margins.of(mean, error) === "clear" ? 0 : Math.min(ownPlace, placeOf(ranking, books));
  let best = ranking.choices[bestPlace];
  let own = ranking.choices[ownPlace];
  const gap = confirmed(
    gapIn(ranking, best, own),
    (fresh) => {
      const again = rank(turn, { seed: fresh, only: [best, own] });
      [best, own] = [best, own].map((plan) => again.choices[placeOf(again, plan)]);
      return gapIn(again, best, own);
    },
    seed,
  );
  return { best, own, gap };
}

/** The bid is given the benefit of its best call, whatever was named later. @param {Deal} deal @param {import("../game/auction.js").Offer} said @param {number} seed */
function bid(deal, said, seed) {
  const turn = deal.auctionView;
  const books = Bidder.choose(turn);
  const chosen = Auction.write(said);
  const { best, own, gap } = contest(Judge.bids, turn, BidJudge.plans(turn, said), books, seed, 2);
  const { topic, reason } = BetterBid.bid(turn.hand, deal.auction, own, best);
  const isException = reason && ![chosen, Auction.write(best)].includes(Auction.write(books)) && !books.made;
  const exception = `The rule of nine says ${books.bid ? `to bid ${Auction.spoken(books)}` : "to pass"}, and this hand is an exception.`;
  return {
    chosen,
    best: Auction.write(best),
    call: best.bid && !best.special ? best.call : "",
    chance: best.chance,
    isBooks: Auction.write(books) === chosen,
    gap: Auction.write(best) === chosen ? { mean: 0, error: 0 } : gap,
    topic,
    reason: isException ? `${reason} ${exception}` : reason,
  };
}

/** @param {Deal} deal @param {Call} named @param {number} seed */
function call(deal, named, seed) {
  const turn = deal.auctionView;
  const [won, lost] = [true, false].map((made) => ({ bidders: 0, bid: deal.bid, made, taken: null }));
  const stake = worthOf(won, deal.auction.score) - worthOf(lost, deal.auction.score);
  const meant = { bid: deal.bid, call: named.name };
  const books = Bidder.choose(turn);
  const { best, own, gap } = contest(Judge.calls, turn, [meant], books, seed, stake);
  return {
    chosen: named.name,
    best: best.call,
    chance: best.chance,
    isBooks: books.call === named.name,
    gap,
    ...BetterBid.call(turn.hand, own, best),
  };
}
