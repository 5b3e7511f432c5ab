/** A chance nearer than one in so many to never, or to always, is shown as odds. */
const RARE = 1000;

/** The greatest one. @param {number} a @param {number} b @returns {number} */
export const commonFactor = (a, b) => (b === 0 ? a : commonFactor(b, a % b));

/** An exact chance, shown by the same rounding as figure.py. A count of deals stays below 2^53, but its multiples may not. */
export const Chance = {
  /** @param {number} part @param {number} whole */
  exact(part, whole) {
    const divisor = commonFactor(whole, part);
    return divisor === whole ? String(part / whole) : `${part / divisor}/${whole / divisor}`;
  },

  /** @param {number} part @param {number} whole @returns {string} */
  shown(part, whole) {
    const against = whole - part;
    if (part > 0 && part * RARE < whole) return `1 in ${Chance.grouped(Chance.halfUp(whole, part))}`;
    if (against > 0 && against * RARE < whole) return `all but ${Chance.shown(against, whole)}`;
    const percent = Chance.halfUp(part, whole, 100 * 100) / 100;
    const isRounded = (100 * 100) % (whole / commonFactor(whole, part)) !== 0;
    return `${isRounded ? percent.toFixed(2) : percent}%`;
  },

  /** With commas. The first call of toLocaleString alone would cost most of a frame. @param {number} number */
  grouped: (number) => String(number).replace(/\B(?=(\d{3})+$)/g, ","),

  /** @param {number} part @param {number} whole @returns {number} */
  inHundred: (part, whole) => Chance.halfUp(part, whole, 100),

  /** @param {number} part @param {number} whole */
  halfUp: (part, whole, scale = 1) => Number((BigInt(2 * scale) * BigInt(part) + BigInt(whole)) / BigInt(2 * whole)),
};
