import { Auction } from "../game/auction.js";
import { callNamed } from "../game/calls.js";
import { Refusal } from "../game/refusal.js";
import { Words } from "../game/words.js";
import { BothWays } from "./both-ways.js";
import { Dom } from "./dom.js";
import { JudgeWorker } from "./judge-worker.js";

/** @import { Plan } from "../engine/bid-judge.js" */

/** What stands beside a bid where the judge has overruled the rule of nine. */
export const Overruled = {
  /** @param {AuctionView} turn @param {Plan} plan the judge's @param {Plan} rules */
  draw(turn, plan, rules, isOpen = false) {
    const { spoken } = callNamed(rules.call);
    let says = rules.bid ? `bid ${Words.bid(rules.bid)} at ${spoken}` : "pass";
    if (Auction.from(turn).isOver) says = `name ${spoken}`;
    const shown = Dom.make("div");
    const details = Dom.make("details.show-me", Dom.make("summary", "Show me"), shown);
    details.addEventListener("toggle", () => playOut(shown, turn, [plan, rules]), { once: true });
    details.toggleAttribute("open", isOpen);
    return [Dom.make("p.quiet", `By the rule of nine alone, you would ${says}.`), details];
  },
};

/** @param {HTMLElement} root @param {AuctionView} turn @param {Plan[]} plans */
async function playOut(root, turn, plans) {
  Dom.fill(root, Dom.make("p", "Playing it out…"));
  try {
    Dom.fill(root, BothWays.draw(await JudgeWorker.ask("contrastPlans", { turn, plans })));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    Dom.fill(root, Dom.make("p", error.message));
  }
}
