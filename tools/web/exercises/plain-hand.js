import { Verdict } from "../bidding/verdict.js";
import { Habits } from "../coach/habits/habits.js";
import { Turn } from "../coach/habits/turn.js";
import { RULES } from "../data/rules.js";
import { SeatView } from "../engine/seat-view.js";
import { Deal } from "../game/deal.js";
import { Tiles } from "../game/tiles.js";

/** @import { Random } from "../game/random.js" */

/** A hand is worth setting if a trump's other end could fool the reader at so many turns. */
const FEWEST_TRAPS = 2;

/** @param {Deal} deal */
const playByHabit = (deal) => deal.play(Habits.choose(Turn.of(new SeatView(deal.view()))));

/** The reader passes, and the rest bid by the rule. Null unless one of them names a number. @param {Tile[][]} hands */
function bidThrough(hands) {
  const deal = new Deal(hands, 3);
  deal.offer(0);
  while (deal.phase === "bidding") deal.offer(Verdict.bid(deal.held(deal.turn), deal.auction.situation));
  if (!deal.bid || deal.bid >= RULES.mark) return null;
  const call = Verdict.call(deal.held(deal.bidder));
  if (call.trump === null || call.trump === RULES.doubles) return null;
  deal.name(call);
  return deal;
}

/** Whether the reader now holds a tile that seems to follow suit, and may not be played. @param {Deal} deal */
function isTrap(deal) {
  const position = deal.position();
  const [led] = position.table;
  if (position.turn !== 0 || led === undefined) return false;
  const barred = deal.held(0) & ~position.legal(deal.held(0));
  return Tiles.list(barred).some((tile) => Tiles.shows(tile, RULES.tiles[led].high));
}

/** Hands for a newcomer to follow suit in, with three players who keep the habits. */
export const PlainHand = {
  /** @param {Random} random @returns {Deal} */
  deal(random) {
    for (;;) {
      const deal = bidThrough(random.deal());
      if (!deal) continue;
      let traps = 0;
      for (; deal.phase === "playing"; playByHabit(deal)) traps += Number(isTrap(deal));
      deal.played = [];
      if (traps >= FEWEST_TRAPS) return deal;
    }
  },

  /** The others play until it is the reader's turn, or a tile ends the trick. @param {Deal} deal */
  playOn(deal) {
    while (deal.turn !== 0) {
      playByHabit(deal);
      if (!deal.position().table.length) return;
    }
  },
};
