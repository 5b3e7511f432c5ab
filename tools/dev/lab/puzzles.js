import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { Counts } from "../../web/coach/problems/counts.js";
import { Finder } from "../../web/coach/problems/finder.js";
import { Notation } from "../../web/game/notation.js";
import { Random } from "../../web/game/random.js";
import { Blocks } from "./problem-blocks.js";

// Finds problems for the puzzles page, holds those on it to the judge, and counts their games again.
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    kind: { type: "string", default: "count" },
    contract: { type: "string" },
    deals: { type: "string", default: "200" },
    seed: { type: "string" },
    effort: { type: "string" },
    page: { type: "string", default: "content/puzzles.md" },
  },
});
/** A problem stands while the judge has its answer so far ahead. */
const STILL_CLEAR = 0.05;
/** How near a recorded count must be to the judge's figure, which is rough for a choice that it soon drops. */
const NEAR = { answer: 0.12, other: 0.25 };
/** The judge's usual effort is noisy in some positions, so a problem fails only after a look of this many. */
const LONG_LOOK = 160_000;

/** @param {import("../../web/coach/problems/counts.js").Problem} problem @param {{ seed: number, effort?: number }} settings */
function examined(problem, settings) {
  const judged = Counts.judged(problem, settings);
  const { lead, spread } = Counts.margins(problem, judged);
  const chances = Object.fromEntries(judged);
  if (lead < STILL_CLEAR || spread > STILL_CLEAR) {
    return { lead, fault: "The judge no longer agrees. Replace this problem." };
  }
  const isNear = Counts.recorded(problem).every(([name, share]) => {
    const allowed = problem.answers.includes(name) ? NEAR.answer : NEAR.other;
    return Math.abs(share - chances[name]) <= allowed;
  });
  return { lead, fault: isNear ? "" : "The counts are stale. Refresh them." };
}

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

/** @type {Record<string, () => void>} */
const COMMANDS = {
  find() {
    if (!Finder.KINDS.includes(values.kind)) return fail(`The kinds are ${Finder.KINDS.join(", ")}.`);
    for (let number = 0; number < Number(values.deals); number++) {
      const want = {
        kind: values.kind,
        tiers: [1, 2, 3],
        contract: values.contract && Notation.contract(values.contract).name,
      };
      const found = Finder.inGame(want, new Random(Number(values.seed ?? 1), number));
      if (found) console.log(`<!-- Game ${number}. Theme: ${found.theme} -->\n${Blocks.write(found.problem)}\n`);
    }
  },

  check() {
    const text = readFileSync(values.page, "utf8");
    const settings = { seed: Number(values.seed ?? 0), effort: values.effort ? Number(values.effort) : undefined };
    for (const { 0: block, index } of text.matchAll(Blocks.PATTERN)) {
      const problem = Blocks.read(block);
      const first = examined(problem, settings);
      const { lead, fault } = first.fault ? examined(problem, { ...settings, effort: LONG_LOOK }) : first;
      const place = `${values.page}:${text.slice(0, index).split("\n").length}`;
      if (fault) fail(`${place}: ${fault}`);
      else console.log(`${place}: ahead by ${Math.round(lead * Counts.GAMES)}`);
    }
  },

  refresh() {
    /** @param {string} block */
    const recounted = (block) => Blocks.recounted(block, Finder.count(Blocks.read(block)));
    writeFileSync(values.page, readFileSync(values.page, "utf8").replace(Blocks.PATTERN, recounted));
  },
};

const [command = "find"] = positionals;
if (Object.keys(COMMANDS).includes(command)) COMMANDS[command]();
else fail(`The commands are ${Object.keys(COMMANDS).join(", ")}.`);
