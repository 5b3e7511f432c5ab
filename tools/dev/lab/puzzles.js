import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { Notation } from "../../../templates/scripts/game/notation.js";
import { Random } from "../../../templates/scripts/game/random.js";
import { Blocks } from "./problems/blocks.js";
import { Counts } from "./problems/counts.js";
import { Finder } from "./problems/finder.js";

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

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

/** @type {Record<string, () => void>} */
const COMMANDS = {
  find() {
    if (!Finder.KINDS.includes(values.kind)) return fail(`The kinds are ${Finder.KINDS.join(", ")}.`);
    const contract = values.contract ? Notation.contract(values.contract) : undefined;
    for (let number = 0; number < Number(values.deals); number++) {
      const found = Finder.inGame(values.kind, new Random(Number(values.seed ?? 1), number), contract);
      if (found) console.log(`<!-- Game ${number}. Natural: ${found.natural} -->\n${Blocks.write(found.problem)}\n`);
    }
  },

  check() {
    const text = readFileSync(values.page, "utf8");
    const settings = { seed: Number(values.seed ?? 0), effort: values.effort ? Number(values.effort) : undefined };
    for (const { 0: block, index } of text.matchAll(Blocks.PATTERN)) {
      const problem = Blocks.read(block);
      const judged = Counts.judged(problem, settings);
      const { lead, spread } = Counts.margins(problem, judged);
      const chances = Object.fromEntries(judged);
      const isNear = Counts.recorded(problem).every(
        ([name, share]) => Math.abs(share - chances[name]) <= NEAR[problem.answers.includes(name) ? "answer" : "other"],
      );
      const place = `${values.page}:${text.slice(0, index).split("\n").length}`;
      if (lead < STILL_CLEAR || spread > STILL_CLEAR)
        fail(`${place}: The judge no longer agrees. Replace this problem.`);
      else if (isNear) console.log(`${place}: ahead by ${Math.round(lead * Counts.GAMES)}`);
      else fail(`${place}: The counts are stale. Refresh them.`);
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
