import { Judge } from "../engine/judge.js";
import { Margins } from "../engine/margins.js";
import { SeatView } from "../engine/seat-view.js";
import { Tiles } from "../game/tiles.js";
import { Habits } from "./habits/habits.js";
import { Turn } from "./habits/turn.js";
import { Signs } from "./signs.js";

/** @import { Judgement } from "../engine/judge.js" */

/** Chances nearer than this differ only by rounding. */
const ROUNDING = 1e-9;

/** The computer as a partner whom people can read. It gives up nothing that the judge can measure to play by the habits. */
export const Player = {
  /** The judgement, with the tile to play put first. @param {View} view @param {{ seed?: number, effort?: number }} [settings] */
  weigh(view, settings) {
    const judgement = Judge.weigh(view, settings);
    const { choices, deals, isLaydown } = judgement;
    if (isLaydown || !deals) return judgement;
    const tile = readable(new SeatView(view), judgement);
    const first = choices.findIndex((choice) => choice.tile === tile);
    const order = [first, ...[...choices.keys()].filter((at) => at !== first)];
    const reordered = order.map((at) => ({ ...choices[at], gapErrors: order.map((to) => choices[at].gapErrors[to]) }));
    return { ...judgement, choices: reordered };
  },

  /** @param {View} view @returns {Tile} */
  choose(view) {
    const { legal } = new SeatView(view);
    return legal.length > 1 ? Player.weigh(view).choices[0].tile : legal[0];
  },
};

/** Of the tiles too close to call, one that keeps the habits; and of its equals, the highest to lead or the lowest to follow.
 * @param {SeatView} seatView @param {Judgement} judgement */
function readable(seatView, judgement) {
  const { choices } = judgement;
  const { packed, position } = seatView;
  const turn = Turn.of(seatView);
  const [{ chance, error }] = choices;
  // Where every layout was tried, any gap at all is real, and a sure win is never traded for a likely one.
  const slack = error === 0 ? ROUNDING : Margins.SLIGHT;
  const close = choices.filter((choice) => chance - choice.chance < slack).map(({ tile }) => tile);
  let kept = Tiles.mask(close);
  for (const ruling of Habits.at(turn)) {
    // A habit that none of them keeps is passed over.
    if (kept & ruling.kept) kept &= ruling.kept;
  }
  const sign = error > 0 && Signs.areWelcome(seatView) ? signAmong(seatView, judgement, kept) : undefined;
  if (sign !== undefined) return sign;
  const [best] = close.filter((tile) => Tiles.has(kept, tile));
  const { above, leads } = packed.tables;
  const others = turn.unseen | Tiles.mask(position.table);
  const beatenBy = (/** @type {Tile} */ tile) => above[tile] & others;
  const equals = Turn.those(kept, (tile) => leads[tile] === leads[best] && beatenBy(tile) === beatenBy(best));
  const lowness = (/** @type {Tile} */ tile) => Tiles.size(above[tile]);
  const chosen = turn.isLead ? Turn.most(equals, (tile) => -lowness(tile)) : Turn.most(equals, lowness);
  return Tiles.list(chosen)[0];
}

/** The best tile that sends or follows a sign, if it is too close to call. It takes the place only of an off, and
 * never of count that is being given.
 * @param {SeatView} seatView @param {Judgement} judgement @param {Mask} kept what the seat would choose from */
function signAmong(seatView, judgement, kept) {
  const { offs, count, isLead } = Turn.of(seatView);
  const idle = isLead ? offs : offs & ~count;
  if (!(kept & idle)) return undefined;
  const signs = Signs.toSend(seatView) | Signs.toFollow(seatView);
  const tiles = judgement.choices.map(({ tile }) => tile);
  return tiles.find((tile) => Tiles.has(signs, tile) && Margins.between(judgement, tiles[0], tile).margin === "none");
}
