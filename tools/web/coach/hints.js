import { BidJudge } from "../engine/bid-judge.js";
import { Bidder } from "../engine/bidder.js";
import { Judge } from "../engine/judge.js";
import { Margins } from "../engine/margins.js";
import { SeatView } from "../engine/seat-view.js";
import { Tiles } from "../game/tiles.js";
import { Turn } from "./habits/turn.js";
import { Player } from "./player.js";
import { BetterBid } from "./reasons/better-bid.js";
import { BetterTile } from "./reasons/better-tile.js";
import { Contrasts } from "./reasons/contrasts.js";
import { TableTalk } from "./reasons/table-talk.js";

/** @import { Plan } from "../engine/bid-judge.js" */

/** The coach's advice: what to do, and one reason. */
export const Hints = {
  /** @param {View} view @param {{ effort?: number }} [settings] */
  tile(view, settings) {
    const seatView = new SeatView(view);
    const judgement = Player.weigh(view, settings);
    const [{ tile }] = judgement.choices;
    return { tile, order: TableTalk.order(Turn.of(seatView), tile), ...BetterTile.advise(seatView, judgement) };
  },

  /** A bid or a call. `rules` is the rule of nine's plan, if the judge has overruled it. @param {AuctionView} turn */
  plan(turn) {
    const plan = Bidder.choose(turn);
    const rules = Bidder.byTheRule(turn);
    return {
      plan,
      order: BetterBid.order(turn, plan),
      reason: BetterBid.advise(turn, plan),
      rules: BidJudge.isSame(plan, rules) ? undefined : rules,
    };
  },

  /** Two plans side by side, on deals that did not choose between them. @param {{ turn: AuctionView, plans: Plan[] }} asked */
  contrastPlans({ turn, plans }) {
    const { choices } = BidJudge.compare(turn, plans, { seed: 1 });
    const measured = plans.flatMap((plan) => choices.filter((choice) => BidJudge.isSame(choice, plan)));
    return Contrasts.ofPlans(turn, measured);
  },

  /** How the reader's tile compares with the one that the book plays. @param {{ view: View, own: Tile, books: Tile }} asked */
  compare({ view, own, books }) {
    const { mean, error, games } = Judge.compare(view, [books, own]);
    if (Margins.of(Math.abs(mean), error) === "none") {
      return { says: `The ${Tiles.name(own)} is about as good as the ${Tiles.name(books)}.` };
    }
    const [better, worse] = mean < 0 ? [own, books] : [books, own];
    const { reason, contrast } = BetterTile.explain(new SeatView(view), games, better, worse);
    return { says: `The ${Tiles.name(better)} is better. ${reason}`, contrast };
  },

  /** Why another seat played a tile, as it would be told to the player in that seat. @param {{ view: View, tile: Tile }} asked */
  why({ view, tile }) {
    const seatView = new SeatView(view);
    const judgement = Player.weigh(view);
    const { better, margin } = Margins.between(judgement, judgement.choices[0].tile, tile);
    if (better === tile || margin === "none") return BetterTile.advise(seatView, judgement, tile).reason;
    const { reason } = BetterTile.explain(seatView, judgement.games, better, tile);
    return `That was a slip, and the ${Tiles.name(better)} was better. ${reason}`;
  },
};
