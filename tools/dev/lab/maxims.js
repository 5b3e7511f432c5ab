import { Habits } from "../../web/coach/habits/habits.js";
import { Turn } from "../../web/coach/habits/turn.js";
import { Tiles } from "../../web/game/tiles.js";

/** @import { Question } from "./experiment.js" */

/** Compares the best by habit of the maxim's tiles with the best of some others.
 * @param {(turn: Turn) => unknown} when @param {(turn: Turn) => Mask} advised @param {(turn: Turn) => Mask} instead
 * @returns {Question} */
const maxim = (when, advised, instead) => (turn) => {
  if (!when(turn)) return undefined;
  const byMaxim = advised(turn) & turn.legal;
  const others = instead(turn) & turn.legal;
  if (!byMaxim || !others) return undefined;
  return [Habits.choose(turn, byMaxim), Habits.choose(turn, others)];
};

/** @param {Turn} turn */
const isFirstLead = ({ isLead, held }) => isLead && Tiles.size(held) === Tiles.HAND;
/** @param {Turn} turn */
const sideBosses = ({ bosses, trumps }) => bosses & ~trumps;
/** @param {Turn} turn */
const isDefendersLead = ({ isLead, seat }) => isLead && seat % 2 === 1;
/** @param {Turn} turn */
const fives = ({ count, tables }) => count & ~tables.tens;
/** Whether the bidder has just led a tile that this seat cannot beat, but that its partner may. @param {Turn} turn */
function mayHopeForPartner({ position, legal, ahead, unseen, suit }) {
  const followsBidder = position.down === 1 && position.ahead === 0;
  const canBeatIt = (legal & ahead) !== 0;
  const partnerMayBeatIt = (unseen & ahead & suit & ~position.barred[3]) !== 0;
  return followsBidder && !canBeatIt && partnerMayBeatIt;
}
/** Whether this seat defends, and the bidder has a trump lead won beyond doubt. @param {Turn} turn */
function isLostTrumpTrick({ seat, position, suit, trumps, ahead }) {
  const isDefender = seat % 2 === 1;
  const mustFollowTrump = (suit & trumps) !== 0;
  const canBeBeaten = (ahead & position.rest) !== 0;
  return isDefender && position.ahead === 0 && mustFollowTrump && !canBeBeaten;
}
/** The offs that are the last tile of a suit. @param {Turn} turn */
const voiding = ({ offs, held, tables }) =>
  Turn.those(offs, (tile) => [...tables.follows].some((suit) => (suit & held) === 1 << tile));

/** What books and players commonly advise, each against what the habits would do in its place. @type {Record<string, Question>} */
export const MAXIMS = {
  "off-first": maxim(
    (turn) => isFirstLead(turn) && Tiles.size(turn.offs) === 1,
    (turn) => turn.offs,
    (turn) => turn.trumps & turn.bosses,
  ),
  "off-without-double": maxim(
    (turn) => isFirstLead(turn) && !(turn.trumps & turn.bosses),
    (turn) => turn.offs,
    (turn) => turn.trumps & ~turn.count,
  ),
  voiding: maxim(
    (turn) => !turn.isLead && !(turn.held & turn.suit) && turn.seat > 0,
    (turn) => voiding(turn) & ~turn.count,
    (turn) => turn.offs & ~voiding(turn) & ~turn.count,
  ),
  "trump-to-partner": maxim(
    (turn) => turn.isLead && turn.seat === 2,
    (turn) => turn.trumps,
    sideBosses,
  ),
  "trump-to-partner-without-boss": maxim(
    (turn) => turn.isLead && turn.seat === 2 && !sideBosses(turn),
    (turn) => turn.trumps,
    (turn) => turn.offs,
  ),
  "lead-count": maxim(
    (turn) => isDefendersLead(turn) && !sideBosses(turn),
    (turn) => turn.offs & turn.count,
    (turn) => turn.offs & ~turn.count,
  ),
  "defender-leads-trump": maxim(
    isDefendersLead,
    (turn) => turn.trumps,
    (turn) => ~turn.trumps,
  ),
  "five-not-ten": maxim(mayHopeForPartner, fives, (turn) => turn.count & turn.tables.tens),
  "five-not-nothing": maxim(mayHopeForPartner, fives, (turn) => ~turn.count),
  bluff: maxim(isLostTrumpTrick, fives, (turn) => ~turn.count),
};
