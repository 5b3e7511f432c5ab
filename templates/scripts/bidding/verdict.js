/// <reference path="../game/refusal.js" />
/// <reference path="steps.js" />

/** @typedef {{ standing?: number, partner?: boolean, forced?: boolean }} Situation */

/** Pass or bid, for one hand at one point in an auction, as verdict.py decides it. A pass is 0. */
const Verdict = {
  /** @param {Mask} hand @param {Situation} situation */
  of(hand, situation = {}) {
    if (situation.forced && situation.standing) throw new Refusal(Steps.word("forced_over_bid"));
    const options = Weighing.all(hand);
    const [best] = options;
    const { call, ceiling } = best;
    const [bid, phrase] = Verdict.advise(ceiling, situation);
    const words = { call: call.spoken, ceiling: Words.bid(ceiling), standing: Words.bid(situation.standing ?? 0) };
    return {
      options,
      call,
      bid,
      headline: bid ? `Bid ${Words.bid(bid)}` : "Pass",
      advice: Steps.word(phrase, words),
      rank: BIDDING.ranks[`${ceiling}/${best.worries}`],
    };
  },

  /** @param {number} ceiling @param {Situation} situation @returns {[number, string]} */
  advise(ceiling, { standing = 0, partner, forced }) {
    const legal = RULES.legalBids[standing];
    if (!legal.length) return [0, "advice_ceiling"];
    if (ceiling === 84) return [legal[legal.length - 1], "advice_laydown"];
    if (forced) return [30, "advice_forced"];
    if (!ceiling) return [0, "advice_pass"];
    if (!standing) return [ceiling, ceiling === 30 ? "advice_minimum" : "advice_open"];
    if (ceiling <= standing) return [0, "advice_too_high"];
    if (partner && ceiling < Math.min(42, standing + BIDDING.rule.over_partner)) return [0, "advice_partner"];
    return [legal[0], partner ? "advice_over_partner" : "advice_over"];
  },
};
