import { HOUSE } from "../data/house.js";
import { History } from "./history.js";

/** @import { Answers } from "../data/house.js" */

/**
 * A table's name, its answer to each question that has one, and any lines of its own.
 * @typedef {{ table: string, answers: Answers, words: string }} Rules
 */

/** Unknown questions and answers are dropped, and those not given are the standard ones.
 * @param {Record<string, unknown>} given @returns {Answers} */
const completed = (given) =>
  Object.fromEntries(
    Object.entries(HOUSE.questions).map(([key, { answers, standard }]) => [
      key,
      Object.keys(answers).find((value) => value === given[key]) ?? standard,
    ]),
  );

/** @type {History<{ own: Rules | null }>} */
const saved = new History(
  "rules",
  ({ own }) => ({
    own: own && { table: String(own.table), answers: completed(own.answers), words: String(own.words ?? "") },
  }),
  () => ({ own: null }),
);

/** The rules of the reader's table: their own if they have chosen any, or else the club's. */
export const House = {
  saved,
  completed,

  /** Null when nobody has chosen. @returns {Rules | null} */
  get rules() {
    return saved.value.own ?? (HOUSE.club && { table: "", answers: completed(HOUSE.club), words: HOUSE.words });
  },

  /** @param {string} key @returns {string} */
  value: (key) => House.rules?.answers[key] ?? HOUSE.questions[key].standard,

  /** @param {string} key @returns {(typeof HOUSE.questions)[string]["answers"][string] | undefined} */
  answer: (key) => HOUSE.questions[key].answers[House.value(key)],

  /** The rule on one question, or what the table adds to the standard game on several, as in house.py.
   * @param {string[]} keys @returns {string} */
  says(keys) {
    if (keys[0] === "words") return House.rules?.words.trim() ?? "";
    return keys
      .filter((key) => keys.length === 1 || House.value(key) !== HOUSE.questions[key].standard)
      .map((key) => House.answer(key)?.rule ?? "")
      .join(" ");
  },

  /** The names of the special contracts that the table plays. @returns {string[]} */
  contracts: () => Object.keys(HOUSE.questions).flatMap((key) => House.answer(key)?.contracts ?? []),

  /** Calls back now, and whenever the rules change. @param {() => void} changed */
  watch(changed) {
    saved.watch(changed);
    addEventListener("rules", () => {
      saved.sync();
      changed();
    });
    changed();
  },

  /** Tells every script on this page of a change, since each has its own copy of this module. */
  announce: () => dispatchEvent(new Event("rules")),
};
