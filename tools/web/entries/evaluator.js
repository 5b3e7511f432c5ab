import { Steps } from "../bidding/steps.js";
import { Verdict } from "../bidding/verdict.js";
import { RULES } from "../data/rules.js";
import { HundredDeals } from "../evaluator/hundred-deals.js";
import { Notation } from "../game/notation.js";
import { Random } from "../game/random.js";
import { Score } from "../game/score.js";
import { Tiles } from "../game/tiles.js";
import { Words } from "../game/words.js";
import { Dom } from "../ui/dom.js";
import { Draw } from "../ui/draw.js";
import { House } from "../ui/house.js";
import { JudgeWorker } from "../ui/judge-worker.js";
import { Overruled } from "../ui/overruled.js";
import { Picker } from "../ui/picker.js";
import { Result } from "../ui/result.js";
import { SumView } from "../ui/sum-view.js";
import { Tool } from "../ui/tool.js";

/** @import { Situation } from "../bidding/advice.js" */
/** @import { Sum } from "../bidding/sums.js" */
/** @import { State } from "../ui/settings.js" */

// Takes seven tiles, and gives their sum, a bid, and a picture of how the hand plays.
const LAST = String(RULES.seats.length);
const tool = new Tool("evaluator", {
  example: { hand: "6-6,6-5,6-1,4-2,3-3,2-1,2-0" },
  back: ({ hand }) => ({ hand: Tool.withoutLast(hand) }),
  implies,
  show,
});
const result = new Result(tool);
tool.result = result;
const chosen = Dom.find(".chosen", tool.root);
const opinion = Dom.find(".opinion", tool.root);
const picture = new HundredDeals(Dom.find(".worth", tool.root));
const picker = new Picker(tool.root, (tile) =>
  tool.answer.guard(() => tool.change(...Picker.toggle(tool.state.hand, tile))),
);

/** The choices about the auction depend on one another, and the latest one wins.
 * @param {string} key @param {State} state @returns {State} */
function implies(key, { standing, by, turn, score }) {
  const isTooEarly = (standing && turn === "1") || (by === "partner" && ["1", "2"].includes(turn));
  const isForcedEarly = by === "forced" && turn !== "" && turn !== LAST;
  if (key === "score") return { goal: Score.goalFor(score, House.rules.goal) };
  if (key === "by" && by === "forced") return { standing: "", turn: LAST };
  if (key === "turn" && turn === "1") return { standing: "", by: "" };
  if (key === "turn") return isTooEarly || isForcedEarly ? { by: "" } : {};
  return { ...(isTooEarly && { turn: "" }), ...(standing && by === "forced" && { by: "" }) };
}

/** @param {{ hand: Tile[], standing: number, by: string, turn: string, score: string, goal: string }} values */
function show({ hand, standing, by, turn, ...game }) {
  const wanting = Picker.wanting(hand);
  picture.clear();
  Dom.fill(opinion);
  picker.show(null, hand);
  const auction = { standing, partner: by === "partner", forced: by === "forced", turn: Number(turn) };
  if (!wanting) return showVerdict(Tiles.mask(hand), { ...auction, score: Score.read(game) });
  Dom.patch(chosen, Draw.row(hand, null, { places: Tiles.HAND }));
  tool.answer.prompt(wanting);
}

/** The sum is shown at once. The bid waits for the judge, so that it never changes under the reader's eyes.
 * @param {Mask} hand @param {Situation} situation */
function showVerdict(hand, situation) {
  const verdict = Verdict.of(hand, situation);
  Dom.patch(chosen, SumView.draw(verdict.options[0]));
  tool.answer.prompt("Weighing your hand…");
  advise(turnFor(hand, situation), situation, picture.running.signal);
}

/** @param {AuctionView} turn @param {Situation} situation @param {AbortSignal} signal */
async function advise(turn, situation, signal) {
  const verdict = Verdict.of(turn.hand, situation);
  const byTheRule = { plan: { bid: verdict.bid, call: verdict.call.name }, reason: "", rules: undefined };
  // If the judge cannot be asked, the rule's answer stands, and the picture says what went wrong.
  const { plan, reason, rules } = await JudgeWorker.ask("hintPlan", turn, signal).catch(() => byTheRule);
  if (signal.aborted) return;
  const call = plan.bid ? RULES.calls[plan.call] : verdict.call;
  const headline = plan.bid ? `Bid ${Words.bid(plan.bid)}` : "Pass";
  const naming = plan.bid ? `Name ${call.spoken}. ` : "";
  tool.answer.give(`${headline}.`, rules ? naming + reason : verdict.advice, result.why());
  Dom.fill(opinion, ...(rules ? Overruled.draw(turn, plan, rules) : []));
  const leastBid = RULES.legalBids[situation.standing ?? 0][0] ?? RULES.lowestBid;
  const contract = { call, bid: plan.bid || leastBid };
  const title = Dom.make("h2", plan.bid ? `${headline} and name ${call.spoken}` : headline);
  const data = { call: call.name, bid: plan.bid || "pass", rule: verdict.bid || "pass" };
  result.give([title, Dom.make("p", verdict.rank), invitation(turn.hand, contract), working(verdict, situation)], data);
  result.show();
  picture.show(turn, contract);
}

/** @param {Mask} hand @param {{ call: Call, bid: number }} contract */
function invitation(hand, { call, bid }) {
  const { practice } = tool.root.dataset;
  const playable = { call, bid: Math.min(bid, RULES.openingCap) };
  return practice && Dom.make("p.buttons", HundredDeals.invitation(practice, hand, playable));
}

/** @param {ReturnType<typeof Verdict.of>} verdict @param {Situation} situation */
function working({ options, call }, situation) {
  const [best] = options;
  const steps = Steps.of(best, situation).map(({ title, tiles, lines }) =>
    Dom.make(
      "li",
      Dom.make("b", title),
      tiles.length > 0 && Draw.row(Tiles.inOrder(best.hand, call), call, { picked: tiles }),
      ...lines.map((line) => Draw.sentence(line)),
    ),
  );
  const calls = Draw.table("table.calls", ["Call", "Total"], options.map(optionRow));
  const parts = [
    Dom.make("h3", "By the rule of nine"),
    Dom.make("ol.steps", ...steps),
    Dom.make("h3", "All nine calls"),
    calls,
  ];
  return Dom.make("div.long", ...parts);
}

/** The plainest auction that leads to a situation. With no seat given, the reader speaks as early as it allows.
 * @param {Mask} hand @param {Situation} situation @returns {AuctionView} */
function turnFor(hand, { standing = 0, partner, forced, turn, score }) {
  const turnsBack = partner ? 2 : 1;
  let earliest = standing ? turnsBack + 1 : 1;
  if (forced) earliest = RULES.seats.length;
  const bids = Array((turn || earliest) - 1).fill(0);
  if (standing) bids[bids.length - turnsBack] = standing;
  return { hand, bids, rules: forced ? { "all-pass": "forced-bid" } : {}, score: Score.seenFrom(score, bids.length) };
}

/** @param {Sum} option @returns {[string, ...HTMLElement[]]} */
function optionRow({ call, total, laydown, isForMarks, canBeNamed }) {
  const kind = laydown ? ", and a laydown" : isForMarks ? ", and worth two marks" : "";
  const lack = call.trumps ? "None held" : "Too few bosses";
  return [Words.capital(call.spoken), Dom.make("td", canBeNamed ? `${total}${kind}` : lack)];
}

tool.action("deal", () => tool.change("the deal", { hand: Notation.write(new Random(Random.seed()).deal()[0]) }));
tool.start();

// The seventh tap is the first to need the judge, which takes a moment to start. So start it while idle.
setTimeout(() => {
  const hand = Tiles.mask(Notation.tiles(tool.design.example.hand));
  JudgeWorker.ask("rulesPlan", { hand, bids: [] }).catch(() => {});
  SumView.draw(Verdict.of(hand).options[0]);
});
