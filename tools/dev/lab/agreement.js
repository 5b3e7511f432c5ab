import { parseArgs } from "node:util";
import { Verdict } from "../../web/bidding/verdict.js";
import { BidJudge } from "../../web/engine/bid-judge.js";
import { Bidder } from "../../web/engine/bidder.js";
import { Judge } from "../../web/engine/judge.js";
import { Auction } from "../../web/game/auction.js";
import { Notation } from "../../web/game/notation.js";
import { Random } from "../../web/game/random.js";
import { Tiles } from "../../web/game/tiles.js";

/** @import { Plan } from "../../web/engine/bid-judge.js" */

// How often the evaluator's advice is near the judge's best. Each turn follows from the seed and its number.
const { values } = parseArgs({
  options: {
    turns: { type: "string", default: "2000" },
    seed: { type: "string", default: "3" },
    effort: { type: "string", default: "15000" },
  },
});
const TURNS = Number(values.turns);
const SEED = Number(values.seed);
const EFFORT = Number(values.effort);
const REPORT_EVERY = 100;
const { isSame } = BidJudge;
/** Marks a hand. */
const NEAR = 0.1;
/** A gap is measured in rounds, until it is so many standard errors from that line or the rounds run out. */
const ROUND = 8000;
const ROUNDS = 10;
const SURE = 2;

/** A fresh deal, bid by the book as far as one seat. Each seat has its share. @param {number} number @returns {AuctionView} */
function turnOf(number) {
  const hands = new Random(SEED, number).deal().map(Tiles.mask);
  /** @type {number[]} */
  const bids = [];
  const seat = number % hands.length;
  for (const hand of hands.slice(0, seat)) bids.push(Verdict.bid(hand, Auction.from({ bids }).situation));
  return { hand: hands[seat], bids };
}

/** The judge's best, and how far the advice falls behind it. @param {AuctionView} turn @param {Plan} advice */
function compare(turn, advice) {
  const { choices } = Judge.bids(turn, { effort: EFFORT, kept: [advice] });
  const [best] = choices;
  const at = choices.findIndex((choice) => isSame(choice, advice));
  return { best, gap: best.worth - choices[at].worth };
}

/** The best of many noisy figures is flattered by its own luck, so its lead is measured again in fresh deals.
 * @param {AuctionView} turn @param {Plan} advice @param {Plan} best */
function freshGap(turn, advice, best) {
  let sum = 0;
  let variance = 0;
  for (let round = 1; ; round++) {
    const { choices } = BidJudge.compare(turn, [advice, best], { seed: round, effort: ROUND });
    const lead = choices[0].worth - choices[1].worth;
    sum += isSame(choices[0], best) ? lead : -lead;
    variance += choices[0].gapErrors[1] ** 2;
    const isSure = Math.abs(sum - NEAR * round) > SURE * Math.sqrt(variance);
    if (isSure || round === ROUNDS) return sum / round;
  }
}

/** @param {Plan} plan */
const named = ({ bid, call }) => (bid ? `${bid} at ${call}` : "pass");

const totals = { same: 0, nearAtFirst: 0, near: 0, lost: 0 };

/** @param {number} turns */
function report(turns) {
  const [same, nearAtFirst, near, lost] = Object.values(totals).map((total) => ((100 * total) / turns).toFixed(1));
  console.log(
    `After ${turns} turns: the judge's own choice in ${same} of 100, and near it in ${near}`,
    `(${nearAtFirst} by the deals that picked it). The mean loss is ${lost} marks per hundred hands.`,
  );
}

for (let number = 0; number < TURNS; number++) {
  const turn = turnOf(number);
  const advice = Bidder.choose(turn);
  const { best, gap } = compare(turn, advice);
  const loss = isSame(best, advice) ? 0 : freshGap(turn, advice, best);
  if (isSame(best, advice)) totals.same++;
  if (gap <= NEAR) totals.nearAtFirst++;
  if (loss <= NEAR) totals.near++;
  totals.lost += loss;
  if (loss > NEAR) {
    const hand = Notation.write(Tiles.list(turn.hand));
    console.log(`${hand} after [${turn.bids}]: ${named(best)} beats ${named(advice)} by ${loss.toFixed(2)}`);
  }
  const done = number + 1;
  if (done % REPORT_EVERY === 0 || done === TURNS) report(done);
}
