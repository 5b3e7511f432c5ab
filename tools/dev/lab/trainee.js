import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Jobs } from "../../web/coach/jobs.js";
import { Rungs } from "../../web/coach/rungs.js";
import { Progress } from "../../web/exercises/drills/progress.js";
import { Deal } from "../../web/game/deal.js";
import { HouseRules } from "../../web/game/house-rules.js";
import { Random } from "../../web/game/random.js";
import { Journal } from "../../web/record/journal.js";
import { Standing } from "../../web/train/standing.js";
import { Trainer } from "../../web/train/trainer.js";
import { Training } from "../../web/train/training.js";
import { gradedHand, PLAYERS } from "./players.js";

/** @import { Puzzle } from "../../web/coach/problems/puzzles.js" */

/** The written puzzles of a built site. @param {string} site @returns {Puzzle[]} */
export function writtenPuzzles(site) {
  const script = readFileSync(join(site, "written-puzzles.js"), "utf8");
  return JSON.parse(String(/^const WRITTEN = (.*);$/m.exec(script)?.[1]));
}

/** @template T @param {T} value */
const inMemory = (value) => ({ value, update: (/** @type {(value: T) => unknown} */ change) => void change(value) });

/** @type {import("../../web/coach/jobs.js").Think} */
const think = async (job, asked) => /** @type {any} */ (Jobs[job])(asked);

/** One of the lab's players, who trains as a reader would. A "peeker" looks at each answer first, and takes every hint. */
export class Trainee {
  /** @param {string} name @param {number} seed @param {Puzzle[]} written */
  constructor(name, seed, written) {
    this.peeks = name === "peeker";
    this.choose = PLAYERS[this.peeks ? "judge" : name];
    this.random = new Random(seed, 1);
    const records = {
      training: inMemory(new Training(seed)),
      journal: inMemory(new Journal()),
      drills: inMemory(new Progress(seed)),
      puzzles: inMemory({ done: [] }),
    };
    this.trainer = new Trainer(records, written, think, () => new HouseRules());
  }

  get level() {
    return Standing.level(this.trainer.work);
  }

  /** @param {Puzzle} puzzle */
  solves({ settings, options }) {
    if (this.choose === PLAYERS.guesser) return this.random.pick(options).verdict === "right";
    const deal = Deal.read(settings);
    const choice = this.choose(deal, this.random);
    return options.some(({ name, verdict }) => verdict === "right" && Rungs.isSame(deal, choice, name));
  }

  /** Does one day's set, and plays a hand. @param {string} day */
  async train(day) {
    const { trainer } = this;
    trainer.open(day);
    while (await trainer.prepare());
    for (const [place, puzzle] of trainer.training.set.puzzles.entries()) {
      if (this.peeks) trainer.answerInSet(place, false, day);
      trainer.answerInSet(place, this.peeks || this.solves(puzzle), day);
    }
    const { deal, grades } = gradedHand(this.choose, this.random);
    trainer.work.journal.add(deal, Date.parse(`${day}T12:00`), !this.peeks);
    trainer.work.journal.grade(deal, grades);
    return trainer.training.set;
  }
}
