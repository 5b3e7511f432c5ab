import { HOUSE } from "../data/house.js";
import { Refusal } from "./refusal.js";
import { Words } from "./words.js";

/** @import { Answers } from "../data/house.js" */

/** The questions whose answers change what may be bid or named. */
const KEYS = ["nel-o", "sevens", "splash", "plunge", "follow-me", "doubles-as-trump", "opening-cap", "raises"];

/** The house rules that one hand is played under. They travel in its link, so that it means the same to anyone. */
export const Customs = {
  /** Those that are not standard. @param {Record<string, unknown>} given a table's answers, or a link's settings @returns {Answers} */
  from(given) {
    const stated = KEYS.map((key) => [key, String(given[key] || HOUSE.questions[key].standard).toLowerCase()]);
    for (const [key, value] of stated) {
      const { answers, title } = HOUSE.questions[key];
      if (!Object.keys(answers).includes(value))
        throw new Refusal(`“${Words.clipped(value)}” is not an answer to “${title}”.`);
    }
    return Object.fromEntries(stated.filter(([key, value]) => value !== HOUSE.questions[key].standard));
  },

  /** A link that names a special contract need not also say that the table allows it.
   * @param {Answers} customs @param {string} contract @param {string[]} bids as a link writes them @returns {Answers} */
  allowing(customs, contract, bids) {
    const implied = KEYS.flatMap((key) => {
      const { answers, usual } = HOUSE.questions[key];
      if (bids.includes(key)) return customs[key] ? [] : [[key, usual]];
      const fits = Object.keys(answers).filter((value) => answers[value].contracts.includes(contract));
      return fits.length && !fits.includes(customs[key]) ? [[key, fits[0]]] : [];
    });
    return { ...customs, ...Object.fromEntries(implied) };
  },
};
