import { parseArgs } from "node:util";
import { isSlip } from "../../web/coach/summary.js";
import { Random } from "../../web/game/random.js";
import { gradedHand, PLAYERS } from "./players.js";
import { Results, summed } from "./results.js";

// Counts how often each of the lab's players slips in a graded hand, which a reader's level is set against.
const { values } = parseArgs({
  options: { deals: { type: "string", default: "200" }, seed: { type: "string", default: "35" } },
});

const rates = Object.entries(PLAYERS).map(([name, player]) => {
  const hands = Array.from({ length: Number(values.deals) }, (_, deal) =>
    gradedHand(player, new Random(Number(values.seed), deal)),
  );
  return [`slips-of-${name}`, summed(hands.flatMap(({ grades }) => grades.map((grade) => Number(isSlip(grade)))))];
});
Results.save("slips", Object.fromEntries(rates));
