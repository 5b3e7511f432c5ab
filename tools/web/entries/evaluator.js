import { Steps } from "../bidding/steps.js";
import { Verdict } from "../bidding/verdict.js";
import { RULES } from "../data/rules.js";
import { HundredDeals } from "../evaluator/hundred-deals.js";
import { Notation } from "../game/notation.js";
import { Random } from "../game/random.js";
import { Refusal } from "../game/refusal.js";
import { Score } from "../game/score.js";
import { Tiles } from "../game/tiles.js";
import { Words } from "../game/words.js";
import { Dom } from "../ui/dom.js";
import { Draw } from "../ui/draw.js";
import { House } from "../ui/house.js";
import { JudgeWorker } from "../ui/judge-worker.js";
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
  Dom.set(Dom.fill(opinion), { "data-agrees": null });
  picker.show(null, hand);
  const auction = { standing, partner: by === "partner", forced: by === "forced", turn: Number(turn) };
  if (!wanting) return showVerdict(Tiles.mask(hand), { ...auction, score: Score.read(game) });
  Dom.patch(chosen, Draw.row(hand, null, { places: Tiles.HAND }));
  tool.answer.prompt(wanting);
}

/** @param {Mask} hand @param {Situation} situation */
function showVerdict(hand, situation) {
  const { call, bid, ceiling, headline, advice, rank, options } = Verdict.of(hand, situation);
  const [best] = options;
  const steps = Steps.of(best, situation).map(({ title, tiles, lines }) =>
    Dom.make(
      "li",
      Dom.make("b", title),
      tiles.length > 0 && Draw.row(Tiles.inOrder(hand, call), call, { picked: tiles }),
      ...lines.map((line) => Draw.sentence(line)),
    ),
  );
  const contract = { call, bid: bid || (RULES.legalBids[situation.standing ?? 0][0] ?? RULES.lowestBid) };
  const { practice } = tool.root.dataset;
  const playable = { call, bid: Math.min(contract.bid, RULES.openingCap) };
  const invitation = practice && Dom.make("p.buttons", HundredDeals.invitation(practice, hand, playable));
  const calls = Draw.table("table.calls", ["Call", "Total"], options.map(optionRow));
  const long = Dom.make("div.long", Dom.make("ol.steps", ...steps), Dom.make("h3", "All nine calls"), calls);
  const title = Dom.make("h2", bid ? `${headline} and name ${call.spoken}` : headline);
  Dom.patch(chosen, SumView.draw(best));
  tool.answer.give(`${headline}.`, advice, result.why());
  result.give([title, Dom.make("p", rank), invitation, long], { call: call.name, bid: bid || "pass" });
  playOut(turnFor(hand, situation), contract, { bid, call: call.name, limit: ceiling });
}

/** @param {AuctionView} turn @param {{ call: Call, bid: number }} contract @param {{ bid: number, call: string, limit: number }} advice */
async function playOut(turn, contract, advice) {
  if (!(await picture.show(turn, contract))) return;
  const { signal } = picture.running;
  try {
    const { agrees, says } = await JudgeWorker.ask("secondOpinion", { ...turn, ...advice }, signal);
    if (!signal.aborted) Dom.set(Dom.fill(opinion, says), { "data-agrees": agrees });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (!signal.aborted) Dom.fill(opinion, error.message);
  }
}

/** The plainest auction that leads to a situation. Advice for any seat never jumps, so it is tried in the last seat.
 * @param {Mask} hand @param {Situation} situation @returns {AuctionView} */
function turnFor(hand, { standing = 0, partner, forced, turn, score }) {
  const bids = Array((turn || RULES.seats.length) - 1).fill(0);
  if (standing) bids[bids.length - (partner ? 2 : 1)] = standing;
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

// The seventh tap is the first to run the evaluator, and cold code doubles its time. So run it once while idle.
setTimeout(() => {
  const { options } = Verdict.of(Tiles.mask(Notation.tiles(tool.design.example.hand)));
  for (const { lines } of Steps.of(options[0])) Draw.reasons(lines);
  SumView.draw(options[0]);
});
