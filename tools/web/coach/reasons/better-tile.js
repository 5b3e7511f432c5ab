import { Margins } from "../../engine/margins.js";
import { Score } from "../../game/score.js";
import { Tiles } from "../../game/tiles.js";
import { Habits } from "../habits/habits.js";
import { Turn } from "../habits/turn.js";
import { causeOf } from "./causes.js";
import { differenceOf } from "./differences.js";
import { planFor } from "./plans.js";

/** @import { Games } from "../../engine/games.js" */
/** @import { Judgement } from "../../engine/judge.js" */
/** @import { SeatView } from "../../engine/seat-view.js" */

const KEPT = "Remember the habit:";
const BROKEN = "This is an exception to the habit:";

/** Says why a tile is the one to play: first the habit, and then the cause, from the games that were just played out. */
export const BetterTile = {
  /** Why one tile beats another. The topic is the habit that the worse one breaks, if that is what tells them apart.
   * @param {SeatView} seatView @param {Games} games @param {Tile} better @param {Tile} worse */
  explain(seatView, games, better, worse) {
    const turn = new Turn(seatView.packed, seatView.view.hand);
    const rulings = Habits.at(turn);
    const { habit, kept = 0 } =
      rulings.find((one) => !Tiles.has(one.kept, better) || !Tiles.has(one.kept, worse)) ?? {};
    const [isKept, isException] = [better, worse].map((tile) => Tiles.has(kept, tile));
    const lesson = habit && (isKept || isException) && `${isKept ? KEPT : BROKEN} “${habit.sentence}”`;
    const stakes = turn.isForEveryTrick && turn.seat % 2 === 0 && !turn.tables.isLow && "One lost trick sets your bid.";
    const { cause, tile: key, example } = causeOf(seatView, games, better, worse);
    // A habit is reason enough, unless it is hard to see how it applies or how it bears on some third tile.
    const isDirect = key === undefined || key === better || key === worse;
    const isExplained = isKept && isDirect && habit?.group !== "eighty-four" && habit?.name !== "lead-low";
    const difference = cause && !isExplained && differenceOf({ turn, better, worse, key });
    const reason = [lesson, cause && stakes, difference, cause].filter(Boolean).join(" ");
    return {
      topic: (isKept && habit?.name) || "",
      reason: reason || "No one trick accounts for the difference.",
      example,
    };
  },

  /** What a hint says of its tile. @param {SeatView} seatView @param {Judgement & { games: Games }} judgement */
  advise(seatView, judgement, tile = judgement.choices[0].tile) {
    const { legal, position, packed, view } = seatView;
    if (legal.length === 1) return "It is your only legal play.";
    if (position.outcome !== "open") {
      const rest =
        Score.isInPoints(view.score) && !view.special ? "but every point still scores" : "so any play will do";
      return `The bid is already ${position.outcome}, ${rest}.`;
    }
    if (!packed.tables.hasSuits) return "It is as near to seven as any tile that you hold.";
    if (judgement.isLaydown && tile === judgement.choices[0].tile) {
      return "It is next in an order that wins all seven tricks, however the other tiles lie.";
    }
    const turn = new Turn(packed, view.hand);
    const worse = judgement.choices
      .map((choice) => Margins.between(judgement, tile, choice.tile))
      .flatMap(({ better, worse, margin }) => (better === tile && margin !== "none" ? [worse] : []));
    // The rival to explain is the best of those that the habits would have judged otherwise.
    const byHabit = Habits.tiles(turn);
    const rival = worse.find((one) => Tiles.has(byHabit, one) !== Tiles.has(byHabit, tile)) ?? worse[0];
    const why =
      rival === undefined
        ? "It makes little difference which you play."
        : BetterTile.explain(seatView, judgement.games, tile, rival).reason;
    return `${why} ${planFor(seatView, judgement.games, tile)}`.trim();
  },
};
