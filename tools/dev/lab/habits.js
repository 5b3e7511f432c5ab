import { parseArgs } from "node:util";
import { Beginner } from "../../web/coach/beginner.js";
import { Habits } from "../../web/coach/habits/habits.js";
import { HABITS } from "../../web/coach/habits/list.js";
import { Turn } from "../../web/coach/habits/turn.js";
import { Tables } from "../../web/coach/tables.js";
import { NETWORK } from "../../web/engine/trained-network.js";
import { Random } from "../../web/game/random.js";
import { experiment } from "./experiment.js";
import { MAXIMS } from "./maxims.js";
import { Results, summed } from "./results.js";

// Measures each habit and each traditional maxim, or plays the whole list against the network. See docs/lab.md.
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
    const measured = HABITS.map(({ name, group, sentence }) => [name, { group, sentence, ...all[name] }]);
    Results.save("habits", Object.fromEntries(measured));
  },

  maxims: () => Results.save("maxims", experiment(MAXIMS, Tables.byTheRule, SETTINGS)),

  duel() {
    const shares = Array.from({ length: SETTINGS.positions }, (_, game) => {
      const table = Tables.byTheRule(new Random(SETTINGS.seed, game));
      const wins = [0, 1].map((side) => {
        const { packed } = Tables.seen(table, table.hands[0]);
        while (packed.isOpen) {
          const hand = table.hands[packed.turn];
          packed.play(packed.turn % 2 === side ? Habits.choose(new Turn(packed, hand)) : NETWORK.choose(packed, hand));
        }
        return packed.isWonBy(side) ? 1 : 0;
      });
      return (wins[0] + wins[1]) / 2;
    });
    const { gain, error } = summed(shares);
    console.log(`The habits alone win ${gain} ± ${error} hands in 100 against the network.`);
  },
};

const [command = "measure"] = positionals;
if (command in COMMANDS) COMMANDS[command]();
else throw new Error(`The commands are ${Object.keys(COMMANDS).join(", ")}.`);
