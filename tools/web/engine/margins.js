/** How far one choice leads another. @typedef {"clear" | "slight" | "none"} Margin */

/** To reach a level, a lead must be at least this share of hands, and at least this many standard errors. */
const LEVELS = {
  clear: { gap: 0.05, errors: 3 },
  slight: { gap: 0.02, errors: 2 },
};

/** @param {{ gap: number, errors: number }} level @param {number} lead @param {number} error */
const reaches = ({ gap, errors }, lead, error) => lead >= Math.max(gap, errors * error);

/** Which of the judge's gaps are large enough, and sure enough, to act on. */
export const Margins = {
  /** The least gap that can be clear. */
  CLEAR: LEVELS.clear.gap,
  /** A gap smaller than this is always too close to call. */
  SLIGHT: LEVELS.slight.gap,

  /** The least lead that is clear. @param {number} error its standard error */
  clearGap: (error) => Math.max(LEVELS.clear.gap, LEVELS.clear.errors * error),

  /** @param {number} chance */
  inHundred: (chance) => Math.round(100 * chance),

  /** @param {number} lead @param {number} error its standard error @returns {Margin} */
  of(lead, error) {
    if (reaches(LEVELS.clear, lead, error)) return "clear";
    if (reaches(LEVELS.slight, lead, error)) return "slight";
    return "none";
  },

  /** @param {import("./judge.js").Judgement} judgement @param {Tile} first @param {Tile} second
   * @returns {{ better: Tile, worse: Tile, margin: Margin }} */
  between({ choices }, first, second) {
    const firstPlace = choices.findIndex(({ tile }) => tile === first);
    const secondPlace = choices.findIndex(({ tile }) => tile === second);
    const lead = choices[firstPlace].chance - choices[secondPlace].chance;
    const margin = Margins.of(Math.abs(lead), choices[firstPlace].gapErrors[secondPlace]);
    if (lead < 0) return { better: second, worse: first, margin };
    return { better: first, worse: second, margin };
  },
};
