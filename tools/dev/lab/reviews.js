import { parseArgs } from "node:util";
import { Sum } from "../../web/bidding/sums.js";
import { Verdict } from "../../web/bidding/verdict.js";
import { Choices } from "../../web/coach/choices.js";
import { Grader } from "../../web/coach/grader.js";
import { Story } from "../../web/coach/story.js";
import { Summary } from "../../web/coach/summary.js";
import { Judge } from "../../web/engine/judge.js";
import { Deal } from "../../web/game/deal.js";
import { Random } from "../../web/game/random.js";
import { Tiles } from "../../web/game/tiles.js";

// How far the review can be trusted: its false alarms, and how many of its mistakes survive another seed. See docs/lab.md.

const { values } = parseArgs({
  options: {
    deals: { type: "string", default: "100" },
    seed: { type: "string", default: "1" },
    show: { type: "boolean", default: false },
  },
});
/** The strongest player thinks twice as long as the review first does, about other deals. */
const STRONGEST = { seed: 77, effort: 32_000 };
const STRONGEST_IN_AUCTION = { ...STRONGEST, effort: 80_000 };
/** The careless player bids at random among the lowest so many offers, and names one of its best so many calls. */
const CARELESS = { offers: [1, 3, 3, 14], calls: 3 };
const QUICK = { effort: 500 };

/** @param {Deal} deal */
function strongest(deal) {
  if (deal.phase === "bidding") {
    const [{ bid }] = Judge.bids(deal.auctionView, STRONGEST_IN_AUCTION).choices;
    deal.offer(bid);
  } else if (deal.phase === "playing") {
    const [{ tile }] = Judge.weigh(deal.view(), STRONGEST).choices;
    deal.play(tile);
  } else {
    const [{ call }] = Judge.calls(deal.auctionView, STRONGEST_IN_AUCTION).choices;
    deal.name(deal.auction.calls.find(({ name }) => name === call) ?? deal.auction.calls[0]);
  }
}

/** @param {Deal} deal @param {Random} random */
function careless(deal, random) {
  const hand = deal.held(0);
  if (deal.phase === "bidding") {
    const offers = deal.auction.offers(hand).slice(0, random.pick(CARELESS.offers));
    deal.offer(random.pick(offers).bid);
  } else if (deal.phase === "calling") {
    const sums = Sum.all(hand).slice(0, CARELESS.calls);
    deal.name(random.pick(sums).call);
  } else {
    const legal = Tiles.list(deal.position().legal(hand));
    deal.play(random.pick(legal));
  }
}

/** The other three seats, with little thought, since they are not being graded. @param {Deal} deal */
function quick(deal) {
  const hand = deal.held(deal.turn);
  if (deal.phase === "bidding") deal.offer(Verdict.of(hand, deal.auction.situation).bid);
  else if (deal.phase === "calling") deal.name(Verdict.call(hand));
  else deal.play(Judge.weigh(deal.view(), QUICK).choices[0].tile);
}

/** @param {number} number @param {(deal: Deal, random: Random) => void} reader */
function played(number, reader) {
  const random = new Random(Number(values.seed), number);
  const deal = new Deal(random.deal(), number % 4);
  while (!deal.isDecided) {
    if (deal.turn === 0) reader(deal, random);
    else quick(deal);
  }
  return deal;
}

/** Prints a hand's link, and its review. @param {Deal} deal */
function show(deal) {
  const choices = Choices.steps(deal);
  const grades = Choices.graded(deal).map((step) => Grader.grade(deal, step));
  console.log(`review.html#${decodeURIComponent(String(new URLSearchParams(deal.write())))}`);
  console.log(`  ${Story.of(deal, grades).join(" ")}`);
  for (const grade of Summary.moments(grades.filter(({ step }) => choices.includes(step)))) {
    console.log(`  ${Summary.place(deal, grade.step)}: ${Summary.verdict(grade)} ${Summary.lesson(grade)}`);
  }
}

const counts = { choices: 0, alarms: 0, mistakes: 0, stayed: 0 };
for (let number = 0; number < Number(values.deals); number++) {
  const poor = played(number, careless);
  if (values.show) {
    show(poor);
    continue;
  }
  for (const step of Choices.steps(poor)) {
    if (!Grader.grade(poor, step).isMistake) continue;
    counts.mistakes++;
    if (Grader.grade(poor, step, 1).isMistake) counts.stayed++;
  }
  const good = played(number, strongest);
  for (const step of Choices.steps(good)) {
    counts.choices++;
    if (Grader.grade(good, step).isMistake) counts.alarms++;
  }
}
if (!values.show) {
  console.log(`The strongest player's choices that were called mistakes: ${counts.alarms} of ${counts.choices}.`);
  console.log(
    `A careless player's mistakes that stayed mistakes under another seed: ${counts.stayed} of ${counts.mistakes}.`,
  );
}
