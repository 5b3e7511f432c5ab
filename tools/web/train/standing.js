import { TRAINING } from "../data/training.js";
import { Days } from "../game/days.js";
import { habitRecord } from "../record/habit-record.js";
import { Level } from "./level.js";
import { Training } from "./training.js";

/** @import { Puzzle } from "../coach/problems/puzzles.js" */
/** @import { Progress } from "../exercises/drills/progress.js" */
/** @import { Journal } from "../record/journal.js" */

/**
 * Everything that the reader has done.
 * @typedef {object} Work
 * @property {Training} training
 * @property {Journal} journal their hands
 * @property {Progress} drills
 * @property {string[]} solved the written puzzles that were done on a page of their own
 */

/** A drill's question, or a habit kept in a game, is a smaller thing than a puzzle. */
export const SMALL_GAIN = 0.5;
const LATEST_HANDS = 30;

/** How far a reader has come, from all of their work. */
export const Standing = {
  /** @param {Work} work */
  level: ({ training, journal }) => Level.of(training.answers, journal.hands),

  /** By theme. @param {Work} work @param {Puzzle[]} written @returns {Record<string, number>} */
  scores({ training, journal, drills, solved }, written) {
    const habits = habitRecord(journal.hands.slice(-LATEST_HANDS));
    const earlier = written.filter(({ name = "" }) => solved.includes(name) && !training.tried.includes(name));
    const scores = TRAINING.themes.map(({ name, drill, group }) => {
      const { right = 0, owed = 0 } = group ? {} : (drills.records[drill] ?? {});
      const { kept = 0, missed = 0 } = habits.find(({ habit }) => habit.name === name) ?? {};
      const puzzles = (training.scores[name] ?? 0) + earlier.filter(({ theme }) => theme === name).length;
      const elsewhere = Math.min(Training.SCORE.solid, SMALL_GAIN * (right + kept)) - owed - missed;
      return [name, Math.min(Training.SCORE.solid, puzzles + elsewhere)];
    });
    return Object.fromEntries(scores);
  },

  /** Each day with training or a hand played, in order. @param {Work} work */
  days({ training, journal }) {
    const played = journal.hands.map(({ time }) => Days.today(new Date(time)));
    return [...new Set([...training.days, ...played])].sort();
  },
};
