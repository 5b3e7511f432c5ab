import { parseArgs } from "node:util";
import { Jobs } from "../../web/coach/jobs.js";
import { HouseRules } from "../../web/game/house-rules.js";
import { Match } from "../../web/play/match.js";

// Plays each deal at both of practice's tables, with the judge in the reader's seat, and counts the hands that it wins.
const { values } = parseArgs({
  options: { deals: { type: "string", default: "400" }, seed: { type: "string", default: "1" } },
});

const DEALS = Number(values.deals);
const REPORT_EVERY = 50;

/** @type {import("../../web/coach/jobs.js").Think} */
const think = async (job, asked) => /** @type {any} */ (Jobs[job])(asked);

/** Whether the reader's side wins one deal. @param {number} number @param {boolean} gentle */
async function won(number, gentle) {
  const match = Object.assign(new Match(Number(values.seed), new HouseRules().forcing(true), gentle), { number });
  match.deal = match.shake(number % 4);
  while (!match.deal.isDecided) {
    const makeMove = await match.move(think);
    makeMove();
  }
  return match.deal.marks[0] > 0;
}

let full = 0;
let gentle = 0;
let differing = 0;
for (let deals = 1; deals <= DEALS; deals++) {
  const atFull = await won(deals, false);
  const atGentle = await won(deals, true);
  if (atFull) full++;
  if (atGentle) gentle++;
  if (atFull !== atGentle) differing++;
  if (deals % REPORT_EVERY !== 0 && deals < DEALS) continue;
  const error = Math.sqrt(differing - (gentle - full) ** 2 / deals).toFixed(0);
  console.log(`Of ${deals} hands: ${full} won at full strength, ${gentle} at the gentle table (gap ± ${error})`);
}
