import { Habits } from "../coach/habits/habits.js";
import { HABITS } from "../coach/habits/list.js";
import { Turn } from "../coach/habits/turn.js";
import { Margins } from "../engine/margins.js";
import { SeatView } from "../engine/seat-view.js";
import { Tiles } from "../game/tiles.js";
import { Journal } from "./journal.js";

/** @import { Entry } from "./journal.js" */

/** In hands per hundred, as a mark's loss is. */
const LEAST_COST = 100 * Margins.SLIGHT;

/**
 * How often the reader kept and missed each habit that came up, and what the misses cost. It is worked out from the
 * hands themselves, so a record that is older than a habit still counts. A departure that cost nothing is not a miss.
 * @param {Entry[]} entries
 */
export function habitRecord(entries) {
  const rows = HABITS.map((habit) => ({ habit, kept: 0, missed: 0, cost: 0 }));
  for (const entry of entries) {
    const deal = Journal.deal(entry);
    if (!deal) continue;
    for (const { step, loss } of entry.marks) {
      if (typeof step !== "number" || step >= deal.played.length) continue;
      const { packed, view } = new SeatView(deal.view(step));
      for (const { habit, open, kept } of Habits.at(new Turn(packed, view.hand))) {
        const row = rows[HABITS.indexOf(habit)];
        const tile = deal.played[step];
        if (Tiles.has(kept, tile)) {
          row.kept++;
        } else if (Tiles.has(open, tile) && loss >= LEAST_COST) {
          row.missed++;
          row.cost += loss;
        }
      }
    }
  }
  return rows.filter(({ kept, missed }) => kept + missed > 0).sort((a, b) => b.cost - a.cost);
}
