import { Sum } from "../../bidding/sums.js";
import { RULES } from "../../data/rules.js";
import { BothWays } from "../../ui/both-ways.js";
import { Dom } from "../../ui/dom.js";
import { Draw } from "../../ui/draw.js";
import { Overruled } from "../../ui/overruled.js";
import { SumView } from "../../ui/sum-view.js";

/** What "Show me" opens: a deal played both ways, or the rule's sum. @param {import("../board.js").Board} board */
export function behindHint({ remark, deal }) {
  if (remark?.kind !== "tile" && remark?.kind !== "plan") return [];
  const advice = Dom.make("p", Draw.sentence(remark.order, "b"), " ", Draw.sentence(remark.reason, "span"));
  if (remark.kind === "tile") return [advice, remark.contrast && BothWays.draw(remark.contrast)];
  const { plan, rules } = remark;
  const turn = deal.auctionView;
  const call = RULES.calls[(rules ?? plan).call];
  const namesForPartner = deal.auction.isOver && deal.auction.special;
  if (!call || namesForPartner) return [advice];
  const sum = Dom.make("div.beside-hint", SumView.draw(new Sum(turn.hand, call)));
  return [advice, sum, ...(rules ? Overruled.draw(turn, plan, rules, true) : [])];
}
