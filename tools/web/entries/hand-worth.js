import { HundredDeals } from "../evaluator/hundred-deals.js";
import { callNamed } from "../game/calls.js";
import { Dom } from "../ui/dom.js";
import { LazyScripts } from "../ui/lazy-scripts.js";

// Draws the hundred deals for a "Would you bid this?", and offers the hand to play. It is loaded by your-bid.js.
LazyScripts.handOver((/** @type {HTMLElement} */ root) => {
  const { hand, call, bid } = JSON.parse(root.dataset.contract ?? "");
  const contract = { bid, call: callNamed(call) };
  const { practice } = root.dataset;
  const picture = new HundredDeals(Dom.find(".worth", root));
  if (practice) picture.next.before(HundredDeals.invitation(practice, hand, contract));
  picture.show({ hand, bids: [0, 0, 0], rules: {} }, contract);
});
