import { RULES } from "../data/rules.js";
import { AuctionDeals } from "../engine/auction-deals.js";
import { Bidder } from "../engine/bidder.js";
import { GentlePlayer } from "../engine/gentle-player.js";
import { Judge } from "../engine/judge.js";
import { Margins } from "../engine/margins.js";
import { SeatView } from "../engine/seat-view.js";
import { Deal } from "../game/deal.js";
import { Tiles } from "../game/tiles.js";
import { Grader } from "./grader.js";
import { HandWorth } from "./hand-worth.js";
import { MARGIN_WORDS } from "./margin-words.js";
import { Player } from "./player.js";
import { BetterTile } from "./reasons/better-tile.js";

/** @import { Step } from "../game/deal.js" */
/**
 * Does one of the jobs, wherever that may be.
 * @typedef {<J extends keyof typeof Jobs>(job: J, asked: Parameters<typeof Jobs[J]>[0], signal?: AbortSignal)
 *   => Promise<ReturnType<typeof Jobs[J]>>} Think
 */

/** All that is asked of the judge, which works in the worker. Arguments and answers are plain data. */
export const Jobs = {
  /** A computer's move. @param {View} view */
  play: (view) => Player.choose(view),

  /** A computer's bid, or its call. @param {AuctionView} turn */
  decide: (turn) => Bidder.choose(turn),

  /** An opponent's move at the gentle table. @param {View} view */
  playGently: (view) => GentlePlayer.choose(view),

  /** Each choice's chance, and why the first is the one to play. @param {View} view */
  weigh(view) {
    const judgement = Player.weigh(view);
    const { choices, deals, isLaydown } = judgement;
    return { choices, deals, isLaydown, reason: BetterTile.advise(new SeatView(view), judgement) };
  },

  /** How the reader's tile compares with the one that the book plays. @param {{ view: View, own: Tile, books: Tile }} asked */
  compare({ view, own, books }) {
    const { mean, error, games } = Judge.compare(view, [books, own]);
    const margin = Margins.of(Math.abs(mean), error);
    const [better, worse] = mean < 0 ? [own, books] : [books, own];
    const choices = [books, own].map((tile, at) => ({ tile, chance: games.measure(at).mean }));
    if (margin === "none") {
      return { choices, says: `The ${Tiles.name(own)} is about as good as the ${Tiles.name(books)}.` };
    }
    const { reason } = BetterTile.explain(new SeatView(view), games, better, worse);
    return {
      choices,
      says: `The ${Tiles.name(better)} is ${MARGIN_WORDS[margin]} than the ${Tiles.name(worse)}. ${reason}`,
    };
  },

  /** Why another seat played a tile, as it would be told to the player in that seat. @param {{ view: View, tile: Tile }} asked */
  why({ view, tile }) {
    const seatView = new SeatView(view);
    const judgement = Player.weigh(view);
    const { better, margin } = Margins.between(judgement, judgement.choices[0].tile, tile);
    if (better === tile || margin === "none") return BetterTile.advise(seatView, judgement, tile);
    const { reason } = BetterTile.explain(seatView, judgement.games, better, tile);
    return `That was a slip, and the ${Tiles.name(better)} was ${MARGIN_WORDS[margin]}. ${reason}`;
  },

  /** @param {{ settings: Record<string, string>, step: Step }} asked the settings are those of a deal's link */
  grade: ({ settings, step }) => Grader.grade(Deal.read(settings), step),

  /** A remembered hand, stopped at one of the reader's steps, with tiles for the other three that fit it.
   * @param {{ settings: Record<string, string>, step: Step }} asked @returns {Mask[]} */
  fillIn({ settings, step }) {
    const deal = Deal.read(settings).before(step);
    const [hands, first] = deal.terms
      ? [Judge.guessDeal(deal.view()), deal.terms.namer]
      : [new AuctionDeals(deal.auctionView).deal(0), deal.auction.seatOf(0)];
    return RULES.seats.map((_, seat) => hands[(seat + 4 - first) % 4]);
  },

  hundred: HandWorth.hundred,
  secondOpinion: HandWorth.secondOpinion,
};
