import { parseArgs } from "node:util";
import { Jobs } from "../../web/coach/jobs.js";
import { HouseRules } from "../../web/game/house-rules.js";
import { Match } from "../../web/practice/match.js";

// Plays each deal at both of practice's tables, with the judge in the reader's seat, and counts the hands that it wins.
const { values } = parseArgs({
  options: { deals: { type: "string", default: "400" }, seed: { type: "string", default: "1" } },
});

/** @type {import("../../web/coach/jobs.js").Think} */
const think = async (job, asked) => /** @type {any} */ (Jobs[job])(asked);

/** 1 if the reader's side wins it, and otherwise 0. @param {number} number @param {boolean} gentle */
async function won(number, gentle) {
  const match = Object.assign(new Match(Number(values.seed), new HouseRules().forcing(true), gentle), { number });
  match.deal = match.shake(number % 4);
  while (!match.deal.marks.some(Boolean)) (await match.move(think))();
  return Number(match.deal.marks[0] > 0);
}

let full = 0;
let gentle = 0;
let differing = 0;
for (let deals = 1; deals <= Number(values.deals); deals++) {
  const atFull = await won(deals, false);
  const atGentle = await won(deals, true);
  [full, gentle, differing] = [full + atFull, gentle + atGentle, differing + Number(atFull !== atGentle)];
  if (deals % 50 && deals < Number(values.deals)) continue;
  const error = Math.sqrt(differing - (gentle - full) ** 2 / deals).toFixed(0);
  console.log(`Of ${deals} hands: ${full} won at full strength, ${gentle} at the gentle table (gap ± ${error})`);
}
