/** Who won each imagined deal after each choice. The same deals serve every choice, so gaps are surer than chances. */
export class Tally {
  /** @param {number} choices how many */
  constructor(choices) {
    /** @type {number[]} */
    this.weights = [];
    /** By choice, then deal: 1 for a win. A choice that was dropped early has fewer. @type {number[][]} */
    this.wins = Array.from({ length: choices }, () => []);
  }

  /** How many evenly weighted deals would tell as much. */
  get worth() {
    const { weights } = this;
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    const squares = weights.reduce((sum, weight) => sum + weight * weight, 0);
    return total ** 2 / squares;
  }

  /** @param {number[]} running the choices not yet dropped */
  leader(running) {
    return running.reduce((best, at) => (this.measure(at, best).mean > 0 ? at : best));
  }

  /** The chance of one choice, or its lead over another in the deals that both were tried in.
   * @param {number} choice @param {number} [rival] @returns {{ mean: number, error: number }} */
  measure(choice, rival) {
    const { weights } = this;
    const own = this.wins[choice];
    const other = rival === undefined ? null : this.wins[rival];
    const deals = other ? Math.min(own.length, other.length) : own.length;
    const resultIn = (/** @type {number} */ deal) => (other ? own[deal] - other[deal] : own[deal]);
    let whole = 0;
    let sum = 0;
    let spread = 0;
    for (let deal = 0; deal < deals; deal++) {
      whole += weights[deal];
      sum += weights[deal] * resultIn(deal);
    }
    const mean = sum / whole;
    for (let deal = 0; deal < deals; deal++) spread += (weights[deal] * (resultIn(deal) - mean)) ** 2;
    // One deal more is allowed for, so that a short run in which nothing differed does not look certain.
    return { mean, error: Math.sqrt(spread + (whole / deals) ** 2) / whole };
  }
}
