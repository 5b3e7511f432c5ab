/** An exact chance, shown by the same rounding as figure.py. Whole numbers here stay below 2^53. */
export const Chance = {
  /** @param {number} part @param {number} whole */
  exact(part, whole) {
    let divisor = whole;
    let rest = part;
    while (rest) [divisor, rest] = [rest, divisor % rest];
    return divisor === whole ? String(part / whole) : `${part / divisor}/${whole / divisor}`;
  },

  /** @param {number} part @param {number} whole @returns {string} */
  shown(part, whole) {
    if (part > 0 && part * 1000 < whole) return `1 in ${Chance.grouped(Chance.halfUp(whole, part))}`;
    if (part < whole && (whole - part) * 1000 < whole) return `all but ${Chance.shown(whole - part, whole)}`;
    const percent = Chance.halfUp(part * 10000, whole) / 100;
    return `${(part * 10000) % whole ? percent.toFixed(2) : percent}%`;
  },

  /** With commas. The first call of toLocaleString alone would cost most of a frame. @param {number} number */
  grouped: (number) => String(number).replace(/\B(?=(\d{3})+$)/g, ","),

  /** @param {number} part @param {number} whole */
  halfUp: (part, whole) => Math.floor((2 * part + whole) / (2 * whole)),
};
