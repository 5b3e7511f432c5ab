import { RULES } from "../../data/rules.js";
import { Random } from "../../game/random.js";
import { Refusal } from "../../game/refusal.js";
import { Questions } from "./questions.js";
import { RandomPositions } from "./random-positions.js";

/** @typedef {{ seed: number, number: number }} Series a run of questions, and how far along it is */

/** The share of questions that are traps, once they have begun. */
const TRAPS = 0.7;
/** Another kind joins the mixture after every so many right answers. */
const RIGHT_FOR_A_KIND = 2;
/** A miss is paid off by so many right answers, and a kind never owes more than the most. */
const OWED = { forAMiss: 2, most: 4 };
/** Each answer that a kind owes enters it in the mixture so many more times. */
const ENTRIES_IF_OWED = 2;

/** Whether one of the seven numbers is trump. @param {Call} call */
const isNumbered = ({ trump }) => trump !== null && trump !== RULES.doubles;

/** A reader's record at the drills, and the choice of what to ask next. */
export class Progress {
  static KINDS = Object.keys(Questions);
  /** Right answers of a kind before its traps begin. */
  static WARM_UP = 3;
  /** Right answers in all before the mixture brings in any call but a number. */
  static NUMBERS_FIRST = 12;

  /** @param {number} seed */
  constructor(seed) {
    this.seed = seed;
    this.number = 0;
    /** By kind. `owed` rises with each miss and falls with each right answer. */
    this.records = Object.fromEntries(Progress.KINDS.map((kind) => [kind, { asked: 0, right: 0, owed: 0 }]));
  }

  /** @param {any} saved */
  static read({ seed, number, records }) {
    /** @param {unknown} value */
    const count = (value) => {
      if (!Number.isSafeInteger(value) || Number(value) < 0) throw new Refusal("The saved progress is damaged.");
      return Number(value);
    };
    const progress = new Progress(count(seed));
    progress.number = count(number);
    for (const kind of Progress.KINDS.filter((known) => known in records)) {
      const { asked, right, owed } = records[kind];
      progress.records[kind] = { asked: count(asked), right: count(right), owed: Math.min(count(owed), OWED.most) };
    }
    return progress;
  }

  /** @param {string} wanted a kind, or nothing for a mixture @param {Series} series */
  question(wanted, series = this, table = new RandomPositions()) {
    const random = new Random(series.seed, series.number);
    const kind = wanted || random.pick(this.mixture());
    const wantsTrap = this.records[kind].right >= Progress.WARM_UP && random.next() < TRAPS;
    const isGentle = !wanted && this.right < Progress.NUMBERS_FIRST;
    for (;;) {
      const question = Questions[kind](random, table);
      if (!question) continue;
      if (isGentle && question.call && !isNumbered(question.call)) continue;
      if (question.isTrap === wantsTrap) return { kind, ...question };
    }
  }

  get asked() {
    return Object.values(this.records).reduce((total, record) => total + record.asked, 0);
  }

  get right() {
    return Object.values(this.records).reduce((total, record) => total + record.right, 0);
  }

  /** Kinds join as right answers mount up, and those missed are entered several times. */
  mixture() {
    return Progress.KINDS.flatMap((kind, index) => {
      const { asked, owed } = this.records[kind];
      const hasJoined = this.right >= index * RIGHT_FOR_A_KIND || asked > 0;
      return hasJoined ? Array(1 + ENTRIES_IF_OWED * owed).fill(kind) : [];
    });
  }

  /** @param {string} kind @param {boolean} isRight */
  mark(kind, isRight) {
    const record = this.records[kind];
    record.asked++;
    if (isRight) {
      record.right++;
      record.owed = Math.max(0, record.owed - 1);
    } else {
      record.owed = Math.min(OWED.most, record.owed + OWED.forAMiss);
    }
    this.number++;
  }
}
