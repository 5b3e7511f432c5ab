import { Days } from "../game/days.js";
import { Random } from "../game/random.js";
import { Refusal } from "../game/refusal.js";
import { Saved } from "../ui/saved.js";

/** @import { Puzzle } from "../coach/problems/puzzles.js" */
/** @import { Answered } from "./level.js" */

/**
 * One day's puzzles. `results` has the first answer to each, and `seen` counts those that the reader has gone on from.
 * @typedef {{ day: string, puzzles: Puzzle[], results: boolean[], seen: number }} DailySet
 */

/** A missed idea comes back after each of these many days in turn, for as long as the reader gets it right. */
const GAPS = [1, 4, 14, 35];
/** The level follows so many of the latest answers. */
const ANSWERS_KEPT = 120;

/** All that training keeps about a reader. */
export class Training {
  /** A theme's score is its right answers less its misses, within these bounds. At the top, it is solid. */
  static SCORE = { least: -2, solid: 6 };

  /** @param {number} seed */
  constructor(seed) {
    this.seed = seed;
    /** How many searches for a fresh puzzle there have been. No two look at the same deals. */
    this.searches = 0;
    /** @type {string[]} */
    this.days = [];
    /** @type {Answered[]} */
    this.answers = [];
    /** By theme. @type {Record<string, number>} */
    this.scores = {};
    /** By theme: when it comes back, and which of the gaps that is. @type {Record<string, { day: string, gap: number }>} */
    this.due = {};
    /** The names of the written puzzles that have had a first answer. @type {string[]} */
    this.tried = [];
    /** @type {DailySet} */
    this.set = { day: "", puzzles: [], results: [], seen: 0 };
    /** The first puzzle of the next set, so that it need not be waited for. @type {Puzzle | null} */
    this.ahead = null;
  }

  static kept() {
    return new Saved("training", Training.read, () => new Training(Random.seed()));
  }

  /** @param {any} saved */
  static read(saved) {
    const { seed, searches, days, answers, tried, set, scores, due } = saved;
    const areLists = [days, answers, tried, set.puzzles, set.results].every(Array.isArray);
    if (!areLists || !Number.isSafeInteger(seed + searches)) throw new Refusal("The saved training is damaged.");
    return Object.assign(new Training(seed), saved, { scores: { ...scores }, due: { ...due } });
  }

  /** @param {string} theme nothing, if only the day is to count @param {number} gain @param {string} day */
  practice(theme, gain, day) {
    const { least, solid } = Training.SCORE;
    if (theme) this.scores[theme] = Math.max(least, Math.min(solid, (this.scores[theme] ?? 0) + gain));
    if (!this.days.includes(day)) this.days.push(day);
  }

  /** Takes the first answer to a puzzle. @param {Puzzle} puzzle @param {boolean} isRight @param {string} day */
  answer({ name, theme, options, solvers }, isRight, day) {
    if (name && this.tried.includes(name)) return;
    if (name) this.tried.push(name);
    this.practice(theme, isRight ? 1 : -1, day);
    this.schedule(theme, isRight, day);
    if (!solvers) return;
    const luck = options.filter(({ verdict }) => verdict === "right").length / options.length;
    this.answers = [...this.answers, { solvers, luck: Number(luck.toFixed(2)), isRight }].slice(-ANSWERS_KEPT);
  }

  /** @param {string} theme @param {boolean} isRight @param {string} day */
  schedule(theme, isRight, day) {
    const wasDue = this.dueOn(day).includes(theme);
    if (isRight && !wasDue) return;
    const gap = isRight ? this.due[theme].gap + 1 : 0;
    if (gap < GAPS.length) this.due[theme] = { day: Days.after(day, GAPS[gap]), gap };
    else delete this.due[theme];
  }

  /** The themes that are to come back, longest waiting first. @param {string} day */
  dueOn(day) {
    const waiting = Object.entries(this.due).filter(([, due]) => due.day <= day);
    return waiting.sort(([, one], [, other]) => one.day.localeCompare(other.day)).map(([theme]) => theme);
  }
}
