import { Days } from "../game/days.js";
import { Journal } from "../record/journal.js";
import { Plan, SLOTS } from "./plan.js";
import { Standing } from "./standing.js";
import { Supply } from "./supply.js";

/** @import { Think } from "../coach/jobs.js" */
/** @import { Puzzle } from "../coach/problems/puzzles.js" */
/** @import { HouseRules } from "../game/house-rules.js" */
/** @import { Progress } from "../exercises/drills/progress.js" */
/** @import { Training } from "./training.js" */

/** @template T @typedef {{ value: T, update: (change: (value: T) => unknown) => void }} Kept */
/**
 * @typedef {object} Records
 * @property {Kept<Training>} training
 * @property {Kept<Journal>} journal
 * @property {Kept<Progress>} drills
 * @property {Kept<{ done: string[] }>} puzzles
 */

/** Sets a reader's work, and takes their answers. It knows nothing of the page, so the lab can run it. */
export class Trainer {
  /** @param {Records} records @param {Puzzle[]} written @param {Think} think @param {() => HouseRules} rules */
  constructor(records, written, think, rules) {
    this.records = records;
    this.think = think;
    this.rules = rules;
    this.supply = new Supply(written, think, () => {
      records.training.update((training) => training.searches++);
      return [this.training.seed, this.training.searches];
    });
  }

  get training() {
    return this.records.training.value;
  }

  /** @returns {import("./standing.js").Work} */
  get work() {
    const { journal, drills, puzzles } = this.records;
    return { training: this.training, journal: journal.value, drills: drills.value, solved: puzzles.value.done };
  }

  get scores() {
    return Standing.scores(this.work, this.supply.written);
  }

  /** The written puzzles that the reader has seen, or is about to. */
  get met() {
    const { tried, set, ahead } = this.training;
    return [...tried, ...this.work.solved, ...[...set.puzzles, ahead].flatMap((puzzle) => puzzle?.name ?? [])];
  }

  /** Starts a day's set, unless it has begun. @param {string} day */
  open(day) {
    this.records.training.update((training) => {
      if (training.set.day === day) return;
      const unanswered = training.set.results.length ? [] : training.set.puzzles.slice(0, 1);
      training.set = { day, puzzles: training.ahead ? [training.ahead] : unanswered, results: [], seen: 0 };
      training.ahead = null;
    });
  }

  /** Finds one more puzzle for the set, or else the first of the next. Says whether there was any to find. */
  async prepare() {
    const { set, ahead } = this.training;
    const place = set.puzzles.length;
    if (place === SLOTS.length && ahead) return false;
    const puzzle = await this.puzzleFor(SLOTS[place % SLOTS.length], set.day);
    this.records.training.update((training) => {
      // Another tab may have found one first.
      if (training.set.day !== set.day || training.set.puzzles.length !== place) return;
      if (place < SLOTS.length) training.set.puzzles.push(puzzle);
      else training.ahead = puzzle;
    });
    return true;
  }

  /** @param {typeof SLOTS[number]} slot @param {string} day @returns {Promise<Puzzle>} */
  async puzzleFor(slot, day) {
    const { training } = this;
    const taken = training.set.puzzles.map(({ theme }) => theme);
    const due = training.dueOn(day).filter((theme) => !taken.includes(theme));
    const isEvenDay = Standing.days(this.work).filter((practiced) => practiced < day).length % 2 === 0;
    const level = Standing.level(this.work).middle;
    const mistake = slot === "again" && (isEvenDay || !due.length) && this.oldMistake(day, level);
    if (mistake) return mistake;
    const reader = { level, scores: this.scores, due, isEvenDay };
    const puzzle = await this.supply.next(Plan.forSlot(slot, reader), this.met, this.rules());
    return due.includes(puzzle.theme) ? { ...puzzle, isReturn: true } : puzzle;
  }

  /** One from the reader's own hands of an earlier day. A play is set as it was, and a bid or a call in a new deal.
   * @param {string} day @param {number} level */
  oldMistake(day, level) {
    const isOld = (/** @type {number} */ time) => Days.today(new Date(time)) < day;
    const suitable = this.work.journal.problems.filter(({ mark }) => mark.topic || Plan.isReadyForExceptions(level));
    const owed = suitable.find(({ entry }) => isOld(entry.time) && Journal.deal(entry));
    if (!owed) return undefined;
    const { entry, mark } = owed;
    const { step } = mark;
    const found =
      typeof step === "number" ? this.think("puzzleFromPlay", { settings: entry.settings, step }) : this.onTheme(step);
    return found.then((puzzle) => ({ ...puzzle, isReturn: true, settles: { tiles: entry.tiles, step } }));
  }

  /** @param {string} theme @param {string[]} [passed] written ones to pass over, besides those that have been met */
  onTheme(theme, passed = []) {
    const want = Plan.onTheme(theme, Standing.level(this.work).middle);
    return this.supply.next({ want, theme }, [...this.met, ...passed], this.rules());
  }

  /** The first answer to a puzzle. Looking at the answer is a miss. @param {Puzzle} puzzle @param {boolean} isRight */
  answer(puzzle, isRight, day = Days.today()) {
    const { settles, name = "" } = puzzle;
    // A miss is now the schedule's to bring back.
    if (settles) this.records.journal.update((journal) => journal.settle(settles.tiles, settles.step));
    if (this.work.solved.includes(name)) return;
    this.records.training.update((training) => training.answer(puzzle, isRight, day));
  }

  /** The same, for the set's puzzle at some place. Any later answer to it is ignored.
   * @param {number} place @param {boolean} isRight */
  answerInSet(place, isRight, day = Days.today()) {
    let isFirst = false;
    this.records.training.update(({ set }) => {
      isFirst = set.results.length === place;
      if (isFirst) set.results.push(isRight);
    });
    if (isFirst) this.answer(this.training.set.puzzles[place], isRight, day);
  }
}
