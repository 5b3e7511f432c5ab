import { Steps } from "../../bidding/steps.js";
import { Verdict } from "../../bidding/verdict.js";
import { Weighing } from "../../bidding/weigh.js";
import { Tiles } from "../../game/tiles.js";
import { Counts } from "./counts.js";
import { Thinker } from "./thinker.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { Deal } from "../deal.js" */

/** What the computer would do in the reader's seat, and why.
 * @param {Deal} deal @param {AbortSignal} signal
 * @returns {Promise<{ headline: string, reason: string, tile?: Tile, counts?: Child }>} */
export async function hintFor(deal, signal) {
  const hand = deal.held(deal.turn);
  if (deal.phase === "bidding") {
    const { headline, advice } = Verdict.of(hand, deal.auction.situation);
    return { headline: `${headline}.`, reason: advice };
  }
  if (deal.phase === "calling") {
    const [best] = Weighing.all(hand, deal.bid);
    return { headline: `Name ${best.call.spoken}.`, reason: Steps.call(best).lines[1] };
  }
  const judgement = await Thinker.ask("weigh", deal.view(), signal);
  const [{ tile }] = judgement.choices;
  return {
    headline: `Play the ${Tiles.name(tile)}:`,
    reason: judgement.reason,
    tile,
    counts: Counts.ofHint(judgement),
  };
}
