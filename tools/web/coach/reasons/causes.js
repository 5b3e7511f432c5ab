import { RULES } from "../../data/rules.js";
import { Margins } from "../../engine/margins.js";
import { Tiles } from "../../game/tiles.js";
import { eventsOf } from "./events.js";

/** @import { Games } from "../../engine/games.js" */
/** @import { SeatView } from "../../engine/seat-view.js" */
/** @import { Event } from "./events.js" */
/** @import { Example } from "../hand-worth.js" */
/** The share of deals in which an event came at each time. @typedef {Map<string, number>} Times */

/** An event must be at least this much more common after one tile, or it is not given as the cause. */
const NOTICEABLE = 0.03;
/** What becomes of the two tiles themselves is the easiest cause to follow, so it wins a close contest. */
const DIRECT = 1.5;

/** When an event usually happens, if it has a usual time. @param {Times} times @param {number} whole */
function timing(times, whole) {
  const [when, share = 0] = [...times].find(([, one]) => one > whole / 2) ?? [];
  if (!when) return "";
  return `, ${share > 0.9999 * whole ? "" : "usually "}${when}`;
}

/**
 * Why one tile beat another. Both were played out in the same deals, so this looks at the deals that only the better
 * tile won, and finds the event that most often differed in them. It also gives the likeliest of those deals.
 * @param {SeatView} seatView @param {Games} games @param {Tile} better @param {Tile} worse
 * @returns {{ cause: string, tile?: Tile, example?: Example }} with the tile that the cause is about
 */
export function causeOf(seatView, games, better, worse) {
  const goods = games.after(better);
  const bads = games.after(worse);
  const pairs = goods
    .slice(0, bads.length)
    .map((good, at) => ({ good, bad: bads[at], isTurned: good.isWon && !bads[at].isWon }));
  const whole = pairs.reduce((sum, { good }) => sum + good.weight, 0);
  /** @type {Map<string, Event & { shares: number[], explains: number, deals: typeof pairs, times: Times }>} */
  const found = new Map();
  for (const pair of pairs) {
    const events = [pair.good, pair.bad].map(({ line }) => eventsOf(seatView, line));
    // A game stops once it is decided, so whatever the other game went on to do is no difference between them.
    const common = Math.min(pair.good.line.length, pair.bad.line.length);
    for (const [words, one] of new Map([...events[0], ...events[1]])) {
      const event = found.get(words) ?? {
        ...one,
        shares: [0, 0],
        explains: 0,
        deals: [],
        times: /** @type {Times} */ (new Map()),
      };
      const [ifBetter, ifWorse] = events.map((those) => Number(those.has(words)));
      const [good, bad] = events.map((those) => Number((those.get(words)?.plays ?? Infinity) <= common));
      const share = pair.good.weight / whole;
      const favor = (good - bad) * (one.isGood ? 1 : -1);
      event.shares = [event.shares[0] + share * ifBetter, event.shares[1] + share * ifWorse];
      if (pair.isTurned) event.explains += share * favor * (one.tile === better || one.tile === worse ? DIRECT : 1);
      if (pair.isTurned && favor > 0) event.deals.push(pair);
      const when = events[one.isGood ? 0 : 1].get(words)?.when;
      if (when) event.times.set(when, (event.times.get(when) ?? 0) + share);
      found.set(words, event);
    }
  }
  const [[words, event] = []] = [...found]
    .filter(
      ([, { isGood, shares, explains }]) => explains > 0 && (shares[0] - shares[1]) * (isGood ? 1 : -1) >= NOTICEABLE,
    )
    .sort(([, a], [, b]) => b.explains - a.explains);
  const [likeliest] = (event?.deals ?? pairs.filter(({ isTurned }) => isTurned)).sort(
    (a, b) => b.bad.weight - a.bad.weight,
  );
  const example = likeliest && {
    hands: RULES.seats.map((_, turns) => likeliest.bad.hands[(seatView.seat + turns) % 4]),
    played: [...seatView.view.played, ...likeliest.bad.line],
  };
  if (!event) return { cause: "", example };
  const [first, second] = event.isGood ? [0, 1] : [1, 0];
  const names = [better, worse].map(Tiles.name);
  const counts = event.shares.map(Margins.inHundred);
  // An event that concerns the first tile can only come later if the second is played now.
  const later = event.tile === [better, worse][first] ? " later" : "";
  const otherwise = counts[second] ? `that happens${later} in ${counts[second]}` : "that does not happen";
  const often = `${counts[first]} deals of 100${timing(event.times, event.shares[first])}`;
  return {
    cause: `If you play the ${names[first]}, ${words} in ${often}. If you play the ${names[second]}, ${otherwise}.`,
    tile: event.tile,
    example,
  };
}
