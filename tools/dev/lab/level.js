import { parseArgs } from "node:util";
import { tierOf } from "../../web/coach/tiers.js";
import { Days } from "../../web/game/days.js";
import { Trainee, writtenPuzzles } from "./trainee.js";

// Lets the lab's players train, and counts the runs in which their levels come out in the order of their strength.
// With --diary, it prints instead the work that one of them is given, day by day.
const { values } = parseArgs({
  options: {
    site: { type: "string", default: "site" },
    days: { type: "string", default: "14" },
    runs: { type: "string", default: "10" },
    seed: { type: "string", default: "1" },
    diary: { type: "string" },
  },
});
const RANKED = ["beginner", "habits", "network", "judge"];
const CHEATS = ["guesser", "peeker"];
const DAYS = Array.from({ length: Number(values.days) }, (_, day) => Days.after("2027-01-01", day));
const written = writtenPuzzles(values.site);

/** @param {Trainee} trainee */
function levelInWords({ level: { low, middle, high, isSteady } }) {
  return `${middle.toFixed(2)} (${low.toFixed(1)} to ${high.toFixed(1)}${isSteady ? "" : ", not steady"})`;
}

/** @param {string} name */
async function printDiary(name) {
  const trainee = new Trainee(name, Number(values.seed), written);
  for (const day of DAYS) {
    const { puzzles, results } = await trainee.train(day);
    const work = puzzles.map(({ theme, solvers, isReturn }, place) => {
      const tier = solvers ? `tier ${tierOf(solvers)}` : "own play";
      return `${results[place] ? "+" : "-"}${theme} (${tier}${isReturn ? ", again" : ""})`;
    });
    console.log(day, levelInWords(trainee), work.join(" "));
  }
}

/** @param {number} seed @returns {Promise<Record<string, number>>} */
async function levelsInRun(seed) {
  const levels = [];
  for (const name of [...CHEATS, ...RANKED]) {
    const trainee = new Trainee(name, seed, written);
    for (const day of DAYS) await trainee.train(day);
    console.log(`Seed ${seed}, ${name}: ${levelInWords(trainee)}`);
    levels.push([name, trainee.level.middle]);
  }
  return Object.fromEntries(levels);
}

async function printOrder() {
  const runs = [];
  for (let run = 0; run < Number(values.runs); run++) runs.push(await levelsInRun(Number(values.seed) + run));
  const inOrder = runs.filter((levels) => RANKED.slice(1).every((name, below) => levels[name] > levels[RANKED[below]]));
  const highestCheat = Math.max(...runs.flatMap((levels) => CHEATS.map((name) => levels[name])));
  console.log(`The four came out in order in ${inOrder.length} of ${runs.length} runs.`);
  console.log(`Guessing or peeking reached ${highestCheat.toFixed(2)} at most, where a beginner stands at 0.`);
}

await (values.diary ? printDiary(values.diary) : printOrder());
