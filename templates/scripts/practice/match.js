import { RULES } from "../data/rules.js";
import { Customs } from "../game/customs.js";
import { Notation } from "../game/notation.js";
import { Random } from "../game/random.js";
import { Refusal } from "../game/refusal.js";
import { Deal } from "./deal.js";

/** @import { Daily } from "./daily.js" */
/** @import { Think } from "./jobs.js" */

/**
 * @typedef {object} Game all but the match is left alone by Take back
 * @property {Match} match
 * @property {string} pace
 * @property {string} [followed] the rule on all passing that it last took up
 * @property {Daily} [daily] if it is a hand of the day
 */

/** A game to seven marks, or to 250 points. Everything random in it follows from the seed. */
export class Match {
  /** @param {number} seed @param {boolean} forced @param {boolean} gentle whether the opponents make mistakes */
  constructor(seed, forced, gentle = false) {
    this.seed = seed;
    this.forced = forced;
    this.gentle = gentle;
    this.number = 0;
    /** The table's other rules, where they are not standard. @type {import("../data/house.js").Answers} */
    this.customs = {};
    /** @type {import("../game/scorecard.js").Scoring} */
    this.scoring = "marks";
    /** The score from the hands before this one. */
    this.banked = [0, 0];
    this.deal = this.shake(3);
  }

  /** @param {any} saved */
  static read(saved) {
    const { seed, number, banked } = saved;
    const scoring = saved.scoring === "points" ? "points" : "marks";
    const counts = [seed, number, banked[0], banked[1]];
    if (
      !counts.every((count) => Number.isSafeInteger(count) && count >= 0) ||
      Math.max(...banked) >= RULES.goals[scoring]
    ) {
      throw new Refusal("The saved game is damaged.");
    }
    const match = new Match(seed, saved.forced === true, saved.gentle === true);
    const customs = Customs.from(saved.customs ?? {});
    return Object.assign(match, {
      customs,
      scoring,
      number,
      banked: [banked[0], banked[1]],
      deal: Deal.read(saved.deal),
    });
  }

  toJSON() {
    const { seed, forced, gentle, customs, scoring, number, banked } = this;
    const optional = {
      ...(gentle && { gentle }),
      ...(Object.keys(customs).length > 0 && { customs }),
      ...(scoring !== "marks" && { scoring }),
    };
    return { seed, forced, ...optional, number, banked, deal: this.deal.write() };
  }

  /** Each side's marks, up to seven, or its points. */
  get totals() {
    const [won, most] = [this.deal.score(this.scoring), this.scoring === "marks" ? RULES.marksInGame : Infinity];
    return this.banked.map((total, side) => Math.min(most, total + won[side]));
  }

  /** The side that has won, or -1. If both reach the goal in one hand, it is the side that won the hand. */
  get winners() {
    const { totals, deal, scoring } = this;
    return (deal.marks[0] ? [0, 1] : [1, 0]).find((side) => totals[side] >= RULES.goals[scoring]) ?? -1;
  }

  /** The rules apply to any auction that is still open, or that a take-back has opened again, if its bids allow. */
  applyRules() {
    const { deal, forced, customs } = this;
    if (deal.phase !== "bidding" || JSON.stringify([deal.forced, deal.customs]) === JSON.stringify([forced, customs]))
      return;
    const ruled = new Deal(deal.hands, deal.shaker, forced, customs);
    try {
      for (const offer of deal.auction.turns) ruled.say(offer);
      this.deal = ruled;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }

  /** @param {Seat} shaker */
  shake(shaker) {
    return new Deal(new Random(this.seed, this.number).deal(), shaker, this.forced, this.customs);
  }

  nextHand() {
    this.banked = this.totals;
    this.number++;
    this.deal = this.shake((this.deal.shaker + 1) % 4);
  }

  /** The computer's move for the seat whose turn it is.
   * @param {Think} think @param {AbortSignal} [signal] @returns {Promise<() => void>} */
  async move(think, signal) {
    const { deal } = this;
    if (!deal.call) {
      const plan = await think("decide", deal.outlook, signal);
      return () => (deal.auction.isOver ? deal.name(Notation.contract(plan.call)) : deal.say(plan));
    }
    const tile = await think(this.gentle && deal.turn % 2 ? "playGently" : "play", deal.view(), signal);
    return () => deal.play(tile);
  }
}
