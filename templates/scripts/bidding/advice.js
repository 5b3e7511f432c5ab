import { BIDDING } from "../data/bidding.js";
import { RULES } from "../data/rules.js";
import { Refusal } from "../game/refusal.js";
import { Words } from "../game/words.js";

/** @typedef {{ standing?: number, partner?: boolean, forced?: boolean, turn?: number }} Situation */

const { limits, early, over_partner, jump } = BIDDING.rule;
const FALLING = Object.keys(limits)
  .map(Number)
  .sort((a, b) => b - a);
const LAST = RULES.seats.length;

/** Pass or bid, for a hand of so many worries at one point in an auction, as advice.py decides it. A pass is 0. */
export const Advice = {
  /** @param {string} phrase @param {Record<string, unknown>} words @returns {string} */
  word: (phrase, words = {}) => Words.fill(BIDDING.wording[phrase], words),

  /** The highest bid that so many worries allow. @param {number} worries @returns {number} */
  worth: (worries) => FALLING.find((bid) => worries <= limits[bid]) ?? 0,

  /** The most worries with which a hand is worth a bid. @param {number} bid @returns {number} */
  allowed: (bid) => limits[FALLING.filter((top) => top >= bid).pop() ?? FALLING[0]],

  /** @param {Situation} situation */
  check({ standing, partner, forced, turn }) {
    if (forced && standing) throw new Refusal(Advice.word("forced_over_bid"));
    if (forced && turn && turn !== LAST) throw new Refusal(Advice.word("forced_early"));
    if (standing && turn === 1) throw new Refusal(Advice.word("first_over_bid"));
    if (standing && partner && turn === 2) throw new Refusal(Advice.word("partner_yet_to_speak"));
  },

  /** The bid, and the key of the sentence that explains it.
   * @param {{ worries: number, laydown?: boolean }} hand @param {Situation} situation
   * @returns {{ bid: number, phrase: string }} */
  of({ worries, laydown }, { standing = 0, partner, forced, turn }) {
    const [legal, worth] = [RULES.legalBids[standing], Advice.worth(worries)];
    if (!legal.length) return { bid: 0, phrase: "advice_ceiling" };
    if (laydown) return { bid: legal[legal.length - 1], phrase: "advice_laydown" };
    if (worth === RULES.openingCap && worth > standing) return { bid: worth, phrase: "advice_marks" };
    if (forced) return { bid: RULES.lowestBid, phrase: "advice_forced" };
    if (worth <= standing) return { bid: 0, phrase: worth ? "advice_too_high" : "advice_pass" };
    const [isEarly, overPartner] = [turn && turn !== LAST, standing && partner];
    if (overPartner && Advice.worth(worries + over_partner) <= standing) return { bid: 0, phrase: "advice_partner" };
    if (turn !== LAST && !standing && !Advice.worth(worries + early)) return { bid: 0, phrase: "advice_thin" };
    const nearlyFree = isEarly ? Advice.worth(worries + jump) : 0;
    if (nearlyFree > legal[0]) return { bid: nearlyFree, phrase: "advice_jump" };
    if (standing) return { bid: legal[0], phrase: overPartner ? "advice_over_partner" : "advice_over" };
    return { bid: RULES.lowestBid, phrase: turn === LAST ? "advice_last" : "advice_open" };
  },
};
