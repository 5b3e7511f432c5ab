/** @import { Judgement } from "./judge.js" */

/** A gap must be so many hands in a hundred, and so many standard errors, to be called by each name. */
const MARGINS = /** @type {const} */ ([
  { name: "clearly better", gap: 0.05, errors: 3 },
  { name: "a little better", gap: 0.02, errors: 2 },
]);

/** How the judge's figures are told to a reader. */
export const Margins = {
  /** @param {number} chance */
  inHundred: (chance) => Math.round(100 * chance),

  /** @param {Judgement} judgement @param {Tile} first @param {Tile} second
   * @returns {{ better: Tile, worse: Tile, margin: "clearly better" | "a little better" | "too close to call" }} */
  between({ choices }, first, second) {
    const [one, other] = [first, second].map((tile) => choices.findIndex((choice) => choice.tile === tile));
    const [lead, error] = [choices[one].chance - choices[other].chance, choices[one].gapErrors[other]];
    const margin = MARGINS.find(({ gap, errors }) => Math.abs(lead) >= Math.max(gap, errors * error))?.name;
    return {
      better: lead < 0 ? second : first,
      worse: lead < 0 ? first : second,
      margin: margin ?? "too close to call",
    };
  },
};
