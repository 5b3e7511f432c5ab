import { Sum } from "../bidding/sums.js";
import { RULES } from "../data/rules.js";
import { BothWays } from "../ui/both-ways.js";
import { Dom } from "../ui/dom.js";
import { JudgeWorker } from "../ui/judge-worker.js";
import { Overruled } from "../ui/overruled.js";
import { SumView } from "../ui/sum-view.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Deal } from "../game/deal.js" */

/** What the computer would do in the reader's seat, and why. `more` is what can be shown beside that.
 * @param {Deal} deal @param {AbortSignal} signal
 * @returns {Promise<{ order: string, reason: string, tile?: Tile, more?: Child }>} */
export async function hintFor(deal, signal) {
  if (deal.call) {
    const { order, reason, tile, contrast } = await JudgeWorker.ask("hintTile", deal.view(), signal);
    return { order, reason, tile, more: contrast && BothWays.folded(contrast) };
  }
  const turn = deal.auctionView;
  const { order, reason, plan, rules } = await JudgeWorker.ask("hintPlan", turn, signal);
  if (turn.specials?.some(Boolean) && deal.auction.isOver) return { order, reason };
  const sum = SumView.draw(new Sum(turn.hand, RULES.calls[(rules ?? plan).call]));
  return { order, reason, more: Dom.make("div.beside-hint", sum, ...(rules ? Overruled.draw(turn, plan, rules) : [])) };
}
