import { BIDDING } from "../data/bidding.js";
import { RULES } from "../data/rules.js";
import { Words } from "../game/words.js";
import { Advice } from "./advice.js";
import { Sum } from "./sums.js";

/** @import { Situation } from "./advice.js" */

/** The whole verdict on one hand, as verdict.py gives it. `calls` are those that the table allows. */
export const Verdict = {
  /** What the rule says at one turn, with 0 for a pass. @param {Mask} hand @param {Situation} situation @param {Call[]} [calls] */
  bid: (hand, situation, calls) => Advice.of(Sum.all(hand, calls)[0], situation).bid,

  /** What the rule names. @param {Mask} hand @param {Call[]} [calls] */
  call: (hand, calls) => Sum.all(hand, calls)[0].call,

  /** @param {Mask} hand @param {Situation} situation @param {Call[]} [calls] */
  of(hand, situation = {}, calls = undefined) {
    Advice.check(situation);
    const options = Sum.all(hand, calls);
    const [best] = options;
    const { bid, phrase } = Advice.of(best, situation);
    const ceiling = best.isForMarks ? RULES.openingCap : Advice.limit(best, situation);
    const words = {
      ...BIDDING.rule,
      call: best.call.spoken,
      total: Advice.total(best, situation),
      ceiling: Words.bid(ceiling),
      standing: Words.bid(situation.standing ?? 0),
    };
    const reason = Advice.word(phrase, words);
    return {
      options,
      call: best.call,
      bid,
      ceiling,
      headline: bid ? `Bid ${Words.bid(bid)}` : "Pass",
      reason,
      advice: bid ? `${Advice.word("name_call", words)} ${reason}` : reason,
      rank: BIDDING.ranks[best.strength],
    };
  },
};
