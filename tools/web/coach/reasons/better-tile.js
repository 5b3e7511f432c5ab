import { Margins } from "../../engine/margins.js";
import { Score } from "../../game/score.js";
import { Tiles } from "../../game/tiles.js";
import { Habits } from "../habits/habits.js";
import { Turn } from "../habits/turn.js";
import { Signs } from "../signs.js";
import { Causes } from "./causes.js";
import { Contrasts } from "./contrasts.js";
import { TableTalk } from "./table-talk.js";

/** @import { Games } from "../../engine/games.js" */
/** @import { Judgement } from "../../engine/judge.js" */
/** @import { SeatView } from "../../engine/seat-view.js" */
/** @import { Contrast } from "./contrasts.js" */
/** @import { Fact, Pair } from "./fact.js" */

const NO_CAUSE = "It wins more often in computer play, though no one tile explains why.";

/** Gives one reason for a tile. It is the habit that tells two tiles apart, or else what the games turned on. */
export const BetterTile = {
  /** The topic is the habit that the worse tile breaks, if that is what tells them apart. A hint says that habit, but
   * someone who has played the worse tile first needs to hear what it cost.
   * @param {SeatView} seatView @param {Games} games @param {Tile} better @param {Tile} worse
   * @returns {{ topic: string, reason: string, contrast: Contrast }} */
  explain(seatView, games, better, worse, saysTheHabit = false) {
    const turn = Turn.of(seatView);
    const swings = Causes.swings(seatView, games, better, worse);
    const key = Causes.key(swings);
    const pair = { turn, tile: better, other: worse, key };
    const byHabit = TableTalk.habitFacts(pair);
    const namesCount = byHabit.some(({ about }) => about !== undefined);
    const telling = saysTheHabit || namesCount ? byHabit : [...byHabit, ...TableTalk.facts(pair)];
    const fact = telling.find((one) => isAbout(one, key)) ?? byHabit.at(0) ?? causeOf(pair);
    // The deal on show turns on a tile that the reason names, if any deal does.
    const named = fact?.about ?? 0;
    const keyMask = key === undefined ? 0 : 1 << key;
    const shown = [named & keyMask, named, keyMask].find((tiles) => Causes.example(swings, tiles)) ?? 0;
    return {
      topic: TableTalk.habitBetween(pair)?.name ?? "",
      reason: fact?.words ?? NO_CAUSE,
      contrast: Contrasts.ofTiles(seatView, games, [better, worse], Causes.example(swings, shown), shown),
    };
  },

  /** What a hint says of its tile. @param {SeatView} seatView @param {Judgement & { games: Games }} judgement
   * @returns {{ reason: string, other?: Tile, contrast?: Contrast }} with the tile that it is set against */
  advise(seatView, judgement, tile = judgement.choices[0].tile) {
    const plain = needsNoJudge(seatView, judgement.isLaydown && tile === judgement.choices[0].tile);
    if (plain) return { reason: plain };
    const turn = Turn.of(seatView);
    const others = judgement.choices.map((choice) => choice.tile).filter((other) => other !== tile);
    const worse = others.filter((other) => {
      const { better, margin } = Margins.between(judgement, tile, other);
      return better === tile && margin !== "none";
    });
    const sign = Signs.explain(seatView, tile);
    if (sign && worse.length < others.length) return { reason: sign };
    const other = rivalAmong(worse, turn, tile);
    if (other !== undefined) return { ...BetterTile.explain(seatView, judgement.games, tile, other, true), other };
    for (const other of others) {
      const reason = TableTalk.byHabit({ turn, tile, other });
      if (reason) return { reason, other };
    }
    return { reason: "It makes little difference which you play." };
  },
};

/** The worse tile that a reader most needs to hear about: the habits' own choice, or else the best that breaks a habit.
 * @param {Tile[]} worse best first @param {Turn} turn @param {Tile} tile @returns {Tile | undefined} */
function rivalAmong(worse, turn, tile) {
  const kept = Habits.tiles(turn);
  const isException = !Tiles.has(kept, tile);
  return worse.find((other) => Tiles.has(kept, other) === isException) ?? worse.at(0);
}

/** @param {SeatView} seatView @param {boolean} isLaydown */
function needsNoJudge({ legal, position, packed, view }, isLaydown) {
  if (legal.length === 1) return "It is your only legal play.";
  if (position.outcome !== "open") {
    const pointsStillScore = Score.isInPoints(view.score) && !view.special;
    const rest = pointsStillScore ? "but every point still scores" : "so any play will do";
    return `The bid is already ${position.outcome}, ${rest}.`;
  }
  if (!packed.tables.hasSuits) return "It is as near to seven as any tile that you hold.";
  return isLaydown ? "It is next in an order that wins all seven tricks, however the other tiles lie." : "";
}

/** @param {Fact} fact @param {Tile | undefined} key */
const isAbout = ({ about = 0 }, key) => key !== undefined && Tiles.has(about, key);

/** A fact is given as the cause only if it bears on the tile that the games turned on. @param {Pair} pair @returns {Fact | undefined} */
function causeOf(pair) {
  const { turn, key } = pair;
  if (key === undefined) return;
  const facts = TableTalk.facts(pair);
  const fact = facts.find((one) => isAbout(one, key)) ?? facts.find(({ about }) => about === undefined);
  if (fact || !Tiles.has(turn.count, key)) return fact;
  return { words: `It gives your side a better chance of taking the ${Tiles.name(key)}.`, about: 1 << key };
}
