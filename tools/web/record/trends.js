import { Habits } from "../coach/habits/habits.js";
import { Readings } from "../coach/readings.js";
import { inHands } from "../coach/summary.js";
import { habitRecord } from "./habit-record.js";

/** @import { Entry, Mark } from "./journal.js" */

/** @typedef {"better" | "worse" | "steady"} Trend */

/** @param {number[]} numbers */
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
/** @param {number[]} numbers */
const mean = (numbers) => total(numbers) / numbers.length;
/** The square of the mean's standard error. @param {number[]} numbers */
const doubt = (numbers) => mean(numbers.map((number) => (number - mean(numbers)) ** 2)) / (numbers.length - 1);

/** @param {number[]} earlier losses @param {number[]} later @returns {Trend} */
function trendOf(earlier, later) {
  const change = mean(later) - mean(earlier);
  const error = Math.sqrt(doubt(earlier) + doubt(later));
  if (Math.abs(change) <= 2 * error) return "steady";
  return change < 0 ? "better" : "worse";
}

/** What the journal's graded hands say about the reader's play. */
export const Trends = {
  /** A trend compares the latest hands in a role with as many before them: at least the first number, at most the second. */
  SPAN: { least: 10, most: 30 },

  /** The loss per hand in one role, of late. A change within two standard errors is no change.
   * @param {Entry[]} hands @param {Mark["role"]} role
   * @returns {{ hands: number, loss: number, before?: number, trend?: Trend }} */
  inRole(hands, role) {
    const losses = hands
      .filter(({ isGraded }) => isGraded)
      .map(({ marks }) => marks.filter((mark) => mark.role === role).map(({ loss }) => loss))
      .filter((each) => each.length > 0)
      .map(total);
    const span = Math.min(Trends.SPAN.most, Math.floor(losses.length / 2));
    if (span < Trends.SPAN.least) return { hands: losses.length, loss: mean(losses) };
    const earlier = losses.slice(-2 * span, -span);
    const later = losses.slice(-span);
    return { hands: span, loss: mean(later), before: mean(earlier), trend: trendOf(earlier, later) };
  },

  /** @param {Entry[]} hands */
  recent: (hands) => hands.filter(({ isGraded }) => isGraded).slice(-Trends.SPAN.most),

  /** The habit, or else the bidding, that has cost most of late, if it has gone wrong twice. @param {Entry[]} hands */
  weakness(hands) {
    const recent = Trends.recent(hands);
    const misbids = recent.flatMap(({ marks }) => marks.filter(({ step, topic }) => typeof step !== "number" && topic));
    const { title, address } = Readings.BIDDING.sizing;
    const kinds = [
      { title: `${title}.`, address, mistakes: misbids.length, cost: total(misbids.map(inHands)) },
      ...habitRecord(recent).map(({ habit, missed, cost }) => ({
        title: habit.sentence,
        address: Habits.address(habit),
        mistakes: missed,
        cost,
      })),
    ];
    return kinds
      .filter(({ mistakes }) => mistakes > 1)
      .sort((a, b) => b.cost - a.cost)
      .at(0);
  },
};
