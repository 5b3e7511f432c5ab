import { BIDDING } from "../data/bidding.js";
import { RULES } from "../data/rules.js";
import { Refusal } from "../game/refusal.js";
import { Score } from "../game/score.js";
import { Tiles } from "../game/tiles.js";
import { Words } from "../game/words.js";

/** @typedef {{ standing?: number, partner?: boolean, forced?: boolean, turn?: number, score?: GameScore }} Situation */
/** The parts of a `Sum` that the bid depends on.
 * @typedef {{ total: number, offs: Mask, bare?: Mask, isForMarks?: boolean, laydown?: boolean, hasTopTrump?: boolean }} Added */
/** The bid, with 0 for a pass, and the key of the sentence that explains it. @typedef {{ bid: number, phrase: string }} Advised */

const LAST = RULES.seats.length;

/** Chooses the bid for one hand at one point in an auction, as advice.py does. Only the lab passes another rule. */
export const Advice = {
  /** @param {string} phrase @param {Record<string, unknown>} words @returns {string} */
  word: (phrase, words = {}) => Words.fill(BIDDING.wording[phrase], words),

  /** The total to bid by, which is lower in a game for points. @param {Added} hand @param {Situation} situation */
  total: ({ total }, { score }) => (Score.isInPoints(score) ? total - BIDDING.rule.in_points : total),

  /** The highest bid in points, or 0. @param {Added} hand @param {Situation} situation @returns {number} */
  limit(hand, situation, rule = BIDDING.rule) {
    const total = Advice.total(hand, situation);
    if (total < rule.to_bid) return 0;
    const cap = Tiles.size(hand.offs) > 1 ? rule.cap : RULES.mark;
    return Math.min(rule.base + total, cap);
  },

  /** @param {Situation} situation */
  check({ standing, partner, forced, turn }) {
    if (forced && standing) throw new Refusal(Advice.word("forced_over_bid"));
    if (forced && turn && turn !== LAST) throw new Refusal(Advice.word("forced_early"));
    if (standing && turn === 1) throw new Refusal(Advice.word("first_over_bid"));
    if (standing && partner && turn === 2) throw new Refusal(Advice.word("partner_yet_to_speak"));
  },

  /** @param {Added} hand @param {Situation} situation @returns {Advised} */
  of(hand, situation, rule = BIDDING.rule) {
    const { standing = 0, score } = situation;
    const legal = RULES.legalBids[standing];
    const twoMarks = RULES.openingCap;
    if (!legal.length) return { bid: 0, phrase: "advice_ceiling" };
    if (hand.laydown) return { bid: legal[legal.length - 1], phrase: "advice_laydown" };
    const plain = inPoints(hand, situation, legal[0], rule);
    if (standing >= twoMarks) return plain;
    const weNeed = score ? score.goal - score.ours : 0;
    const theyNeed = score ? score.goal - score.theirs : 0;
    if (hand.isForMarks) {
      const isOneMarkEnough = weNeed === 1 && plain.bid > 0;
      return isOneMarkEnough ? plain : { bid: twoMarks, phrase: "advice_marks" };
    }
    const isDesperate = theyNeed === 1 && weNeed > 1 && !Score.isInPoints(score);
    const isWorthIt = situation.turn !== RULES.seats.length || !hand.bare;
    const canGamble = isWorthIt && hand.hasTopTrump && hand.total >= rule.to_gamble;
    return isDesperate && canGamble ? { bid: twoMarks, phrase: "advice_gamble" } : plain;
  },
};

/** @param {Added} hand @param {Situation} situation @param {number} least @param {typeof BIDDING.rule} rule @returns {Advised} */
function inPoints(hand, situation, least, rule) {
  const { standing, partner, forced, turn = 0 } = situation;
  const total = Advice.total(hand, situation);
  const limit = Advice.limit(hand, situation, rule);
  if (forced) return { bid: RULES.lowestBid, phrase: "advice_forced" };
  if (!limit) return { bid: 0, phrase: "advice_pass" };
  if (standing && partner && total < rule.to_top_partner) return { bid: 0, phrase: "advice_partner" };
  if (least > limit) return { bid: 0, phrase: "advice_too_high" };
  if (total >= rule.to_jump && turn !== LAST && least < rule.cap) {
    return { bid: rule.cap, phrase: turn ? "advice_jump" : "advice_jump_unless_last" };
  }
  if (!standing) return { bid: least, phrase: "advice_open" };
  return { bid: least, phrase: partner ? "advice_over_partner" : "advice_over" };
}
