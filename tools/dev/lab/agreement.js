import { parseArgs } from "node:util";
import { Verdict } from "../../../templates/scripts/bidding/verdict.js";
import { Auction } from "../../../templates/scripts/game/auction.js";
import { Notation } from "../../../templates/scripts/game/notation.js";
import { Random } from "../../../templates/scripts/game/random.js";
import { Tiles } from "../../../templates/scripts/game/tiles.js";
import { Contracting } from "../../../templates/scripts/player/contracting.js";
import { Judge } from "../../../templates/scripts/player/judge.js";

/** @import { Plan, Settings } from "../../../templates/scripts/player/contracting.js" */
/** @import { Turn } from "../../../templates/scripts/player/prospects.js" */

// How often the evaluator's advice is near the judge's best. Turn N follows from the seed and N, so
// `--first` can share a run between processes.
const { values } = parseArgs({
  options: {
    turns: { type: "string", default: "2000" },
    first: { type: "string", default: "0" },
    seed: { type: "string", default: "3" },
    effort: { type: "string", default: "15000" },
  },
});
const [TURNS, FIRST, SEED, EFFORT] = [values.turns, values.first, values.seed, values.effort].map(Number);
const { isSame } = Contracting;
/** Marks a hand. */
const NEAR = 0.1;
/** A gap is measured in rounds, until it is so many standard errors from that line or the rounds run out. */
const [ROUND, ROUNDS, SURE] = [8000, 10, 2];

/** A fresh deal, bid by the book as far as one seat. Each seat has its share. @param {number} number @returns {Turn} */
function turnOf(number) {
  const hands = new Random(SEED, number).deal().map(Tiles.mask);
  /** @type {number[]} */
  const bids = [];
  while (bids.length < number % hands.length)
    bids.push(Verdict.bid(hands[bids.length], Auction.situation(bids, false)));
  return { hand: hands[bids.length], bids };
}

/** The judge's best, and how far the advice falls behind it. @param {Turn} turn @param {Plan} advice @param {Settings} settings */
function compare(turn, advice, settings) {
  const { choices } = Judge.bids(turn, settings);
  const [best] = choices;
  const at = choices.findIndex((choice) => isSame(choice, advice));
  return { best, gap: best.marks - choices[at].marks, error: best.gapErrors[at] };
}

/** The best of many noisy figures is flattered by its own luck, so its lead is measured again in fresh deals.
 * @param {Turn} turn @param {Plan} advice @param {Plan} best */
function freshGap(turn, advice, best) {
  let [sum, variance] = [0, 0];
  for (let round = 1; ; round++) {
    const { choices } = Judge.bids(turn, { seed: round, effort: ROUND, only: [advice, best] });
    const lead = choices[0].marks - choices[1].marks;
    sum += isSame(choices[0], best) ? lead : -lead;
    variance += choices[0].gapErrors[1] ** 2;
    if (round === ROUNDS || Math.abs(sum - NEAR * round) > SURE * Math.sqrt(variance)) return sum / round;
  }
}

/** @param {Plan} plan */
const named = ({ bid, call }) => (bid ? `${bid} at ${call}` : "pass");

const totals = { same: 0, nearAtFirst: 0, near: 0, lost: 0 };
for (let number = FIRST; number < FIRST + TURNS; number++) {
  const turn = turnOf(number);
  const { bid, call } = Verdict.of(turn.hand, Auction.situation(turn.bids, false));
  const advice = { bid, call: call.name };
  const { best, gap } = compare(turn, advice, { effort: EFFORT, also: [advice] });
  const loss = isSame(best, advice) ? 0 : freshGap(turn, advice, best);
  totals.same += Number(isSame(best, advice));
  totals.nearAtFirst += Number(gap <= NEAR);
  totals.near += Number(loss <= NEAR);
  totals.lost += loss;
  if (loss <= NEAR) continue;
  const hand = Notation.write(Tiles.list(turn.hand));
  console.log(`${number}: ${hand} after [${turn.bids}]: ${named(best)} beats ${named(advice)} by ${loss.toFixed(2)}`);
}
const inHundred = (/** @type {number} */ total) => ((100 * total) / TURNS).toFixed(1);
console.log(`Of ${TURNS} turns, the advice was the judge's best in ${inHundred(totals.same)} in 100.`);
console.log(`It was within ${100 * NEAR} marks per hundred hands in ${inHundred(totals.near)} in 100,`);
console.log(`or ${inHundred(totals.nearAtFirst)} by the deals that picked the best.`);
console.log(`On average it lost ${inHundred(totals.lost)} marks per hundred hands.`);
