import { parseArgs } from "node:util";
import { Beginner } from "../../web/coach/beginner.js";
import { Habits } from "../../web/coach/habits/habits.js";
import { HABITS } from "../../web/coach/habits/list.js";
import { Tables } from "../../web/coach/tables.js";
import { experiment } from "./experiment.js";
import { MAXIMS } from "./maxims.js";
import { Results } from "./results.js";

// Measures each habit and each traditional maxim. See docs/lab.md.
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { positions: { type: "string", default: "10000" }, seed: { type: "string", default: "42" } },
});
const SETTINGS = { positions: Number(values.positions), seed: Number(values.seed) };

/** The habit's tile against the most natural of those that break it.
 * @param {import("../../web/coach/habits/list.js").Habit} habit @returns {import("./experiment.js").Question} */
const againstNature = (habit) => (turn) => {
  const ruling = Habits.at(turn).find((one) => one.habit === habit);
  if (!ruling) return undefined;
  return [Habits.choose(turn), Beginner.tile(turn, ruling.open & ~ruling.kept)];
};

/** @type {Record<string, () => void>} */
const COMMANDS = {
  measure() {
    const dealers = new Set(HABITS.map(({ group }) => Tables.forGroup(group)));
    const gains = [...dealers].map((deal) => {
      const habits = HABITS.filter(({ group }) => Tables.forGroup(group) === deal);
      return experiment(Object.fromEntries(habits.map((habit) => [habit.name, againstNature(habit)])), deal, SETTINGS);
    });
    const all = Object.assign({}, ...gains);
    const measured = HABITS.map((habit) => {
      const { name, group, title, sentence } = habit;
      return [name, { group, title, sentence, address: Habits.address(habit), ...all[name] }];
    });
    Results.save("habits", Object.fromEntries(measured));
  },

  maxims: () => Results.save("maxims", experiment(MAXIMS, Tables.byTheRule, SETTINGS)),
};

const [command = "measure"] = positionals;
if (command in COMMANDS) COMMANDS[command]();
else throw new Error(`The commands are ${Object.keys(COMMANDS).join(", ")}.`);
