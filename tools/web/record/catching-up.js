import { Choices } from "../coach/choices.js";
import { Journal } from "./journal.js";

/** Grades the recorded hands that have no grades yet, latest first. They wait for this so that no game is held up.
 * @param {{ value: Journal, update: (change: (journal: Journal) => void) => void }} kept
 * @param {import("../coach/jobs.js").Think} think
 * @param {{ signal?: AbortSignal, starting?: (left: number) => void }} options */
export async function catchUp(kept, think, { signal, starting } = {}) {
  const deals = kept.value.hands.flatMap((entry) => (!entry.isGraded && Journal.deal(entry)) || []).reverse();
  for (const [done, deal] of deals.entries()) {
    starting?.(deals.length - done);
    /** @type {Parameters<Journal["grade"]>[1]} */
    const grades = [];
    for (const step of Choices.steps(deal)) grades.push(await think("grade", { settings: deal.write(), step }, signal));
    kept.update((journal) => journal.grade(deal, grades));
  }
}
