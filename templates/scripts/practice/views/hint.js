import { Steps } from "../../bidding/steps.js";
import { Verdict } from "../../bidding/verdict.js";
import { Weighing } from "../../bidding/weigh.js";
import { Auction } from "../../game/auction.js";
import { Notation } from "../../game/notation.js";
import { Tiles } from "../../game/tiles.js";
import { Margins } from "../../player/margins.js";
import { Counts } from "./counts.js";
import { Thinker } from "./thinker.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { Match } from "../match.js" */

/** What the computer would do in the reader's seat, and why.
 * @param {Match} match @param {AbortSignal} signal
 * @returns {Promise<{ headline: string, reason: string, tile?: Tile, counts?: Child }>} */
export async function hintFor({ deal, scoring }, signal) {
  if (!deal.call) return beforePlay(deal, await Thinker.ask("decide", deal.outlook, signal));
  const forPoints = scoring === "points" && !deal.auction.special;
  const judgement = await Thinker.ask("weigh", { ...deal.view(), forPoints }, signal);
  const [{ tile }] = judgement.choices;
  return {
    headline: `Play the ${Tiles.name(tile)}:`,
    reason: judgement.reason,
    tile,
    counts: Counts.ofHint(judgement),
  };
}

/** @param {Match["deal"]} deal @param {ReturnType<typeof import("../jobs.js").Jobs.decide>} plan */
function beforePlay({ auction, outlook: { hand } }, { bid, call, special, made }) {
  const contract = Notation.contract(call);
  const headline = auction.isOver ? `Name ${contract.spoken}.` : `Bid ${Auction.spoken({ bid, special })}.`;
  if (made !== undefined) {
    const what = auction.isOver || special ? "It" : `Name ${contract.spoken}. It`;
    return {
      headline,
      reason: `${what} is made in ${Margins.inHundred(made)} of 100 practice games, and pays best here.`,
    };
  }
  if (auction.isOver) return { headline, reason: Steps.call(new Weighing(hand, contract)).lines[1] };
  const verdict = Verdict.of(hand, auction.situation, auction.calls);
  return { headline: `${verdict.headline}.`, reason: verdict.advice };
}
