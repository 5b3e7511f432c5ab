import { RULES } from "../data/rules.js";
import { HouseRules } from "../game/house-rules.js";
import { Refusal } from "../game/refusal.js";
import { Scorecard } from "../game/scorecard.js";

/** @import { Result, Scoring } from "../game/scorecard.js" */

/**
 * @typedef {Result & { contract: string }} Entered a hand, with the name of any special contract
 * @typedef {object} Standing
 * @property {number[]} totals
 * @property {number | null} winners
 * @property {number} hands how many count
 * @property {boolean} isOnTime whether it was won short of the goal
 */

/** @param {unknown} isSound */
export function expectSound(isSound) {
  if (!isSound) throw new Refusal("The saved score is damaged.");
}

/** One game and its hands. Totals are worked out from the hands and never stored, so a correction carries through. */
export class Game {
  constructor() {
    /** @type {Scoring} */
    this.scoring = "marks";
    /** With null for one that all passed. @type {(Entered | null)[]} */
    this.hands = [];
    /** This and the next are kept only where they are not the standard rule. @type {string | undefined} */
    this.marksToWin = undefined;
    /** @type {string | undefined} */
    this.winBy = undefined;
    /** How many hands had been played when time was called. @type {number | undefined} */
    this.timeAfter = undefined;
  }

  /** @param {any} saved */
  static read({ scoring, hands, marksToWin, winBy, timeAfter }) {
    expectSound(Scorecard.SCORINGS.includes(scoring));
    for (const { bidders, bid, made, taken, contract } of hands.filter(Boolean)) {
      const isBid = Number.isInteger(bid) && bid > 0 && (bid < RULES.mark || bid in RULES.bids);
      expectSound([0, 1].includes(bidders) && isBid && typeof made === "boolean");
      expectSound(typeof contract === "string" && (taken === null || (taken >= 0 && taken <= RULES.mark)));
    }
    const isTimed = Number.isInteger(timeAfter) && timeAfter >= 0 && timeAfter <= hands.length;
    return Object.assign(new Game(), { scoring, hands, marksToWin, winBy, timeAfter: isTimed ? timeAfter : undefined });
  }

  /** Those that it is scored by. */
  get rules() {
    return new HouseRules({ scoring: this.scoring, "marks-to-win": this.marksToWin, "win-by": this.winBy });
  }

  /** A game keeps the scoring and the goal that it began with. @param {HouseRules} rules */
  follow({ scoring, unusual }) {
    if (this.hands.length) return;
    Object.assign(this, { scoring, marksToWin: unusual["marks-to-win"], winBy: unusual["win-by"] });
  }

  /** Once time is called, a side wins as soon as it is ahead.
   * @param {boolean} everyMark whether a total may pass the winning score @returns {Standing} */
  standing(everyMark) {
    const { hands, rules, timeAfter = Infinity } = this;
    for (let played = Math.min(timeAfter, hands.length); ; played++) {
      const standing = Scorecard.standing(hands.slice(0, played), rules);
      const totals = everyMark ? standing.totals : Scorecard.capped(standing.totals, rules);
      const isOnTime = standing.winners === null && played >= timeAfter && totals[0] !== totals[1];
      const winners = isOnTime ? Number(totals[1] > totals[0]) : standing.winners;
      if (winners !== null || played === hands.length) return { totals, winners, hands: standing.hands, isOnTime };
    }
  }

  callTime() {
    this.timeAfter = this.hands.length;
  }

  /** @param {number} index */
  removeHand(index) {
    this.hands.splice(index, 1);
    if (this.timeAfter && index < this.timeAfter) this.timeAfter--;
    if (!this.hands.length) this.timeAfter = undefined;
  }
}
