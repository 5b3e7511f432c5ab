import { Deal } from "../game/deal.js";
import { HouseRules } from "../game/house-rules.js";
import { Notation } from "../game/notation.js";
import { Random } from "../game/random.js";
import { Refusal } from "../game/refusal.js";
import { Scorecard } from "../game/scorecard.js";

/** @import { Daily } from "./daily.js" */
/** @import { Think } from "../coach/jobs.js" */

/**
 * @typedef {object} Game all but the match is left alone by Take back
 * @property {Match} match
 * @property {string} pace
 * @property {string} [followed] the table's answer on all passing when it was last taken up, which the reader may overrule
 * @property {Daily} [daily] if it is a hand of the day
 * @property {Mask} [helped] the latest hand in which the reader took a hint, or took a move back
 * @property {Tile[]} [order] how the reader has arranged the seven tiles of their latest hand
 */

/** A whole game, in marks or in points. Everything random in it follows from the seed. */
export class Match {
  /** @param {number} seed @param {HouseRules} rules @param {boolean} gentle whether the opponents make mistakes */
  constructor(seed, rules = new HouseRules(), gentle = false) {
    this.seed = seed;
    this.rules = rules;
    this.gentle = gentle;
    this.number = 0;
    /** The score from the hands before this one. */
    this.banked = [0, 0];
    this.deal = this.shake(3);
  }

  /** @param {any} saved */
  static read(saved) {
    const { seed, number, banked, customs, scoring, forced } = saved;
    const rules = new HouseRules({ ...customs, scoring }).forcing(forced === true);
    const areCounts = [seed, number, banked[0], banked[1]].every((count) => Number.isSafeInteger(count) && count >= 0);
    const isWon = [0, 1].some((side) => Scorecard.hasWon(banked, side, rules));
    if (!areCounts || isWon) throw new Refusal("The saved game is damaged.");
    const match = new Match(seed, rules, saved.gentle === true);
    Object.assign(match, { number, banked: [banked[0], banked[1]], deal: Deal.read(saved.deal) });
    match.deal.auction.score ??= match.score; // a game saved before deals had a score
    return match;
  }

  /** The saved format keeps two of the rules apart, and calls the rest `customs`. */
  toJSON() {
    const { seed, rules, gentle, number, banked } = this;
    const { "all-pass": _, scoring, ...customs } = rules.unusual;
    const optional = { ...(gentle && { gentle }), ...(Object.keys(customs).length > 0 && { customs }), scoring };
    return { seed, forced: rules.isForced, ...optional, number, banked, deal: this.deal.write() };
  }

  /** Each side's marks, up to those that win, or its points. */
  get totals() {
    const won = this.deal.score(this.rules.scoring);
    const totals = this.banked.map((total, side) => total + won[side]);
    return Scorecard.capped(totals, this.rules);
  }

  /** The score before this hand. A usual game that has just begun has none, which keeps its links short.
   * Nor has a game that must be won by two, since the computers cannot bid to such a score. */
  get score() {
    const [ours, theirs] = this.banked;
    const { goal, lead } = this.rules;
    if (lead > 1) return undefined;
    return ours || theirs || goal !== new HouseRules().goal ? { ours, theirs, goal } : undefined;
  }

  /** The side that has won, or -1. If both reach the goal in one hand, it is the side that won the hand. */
  get winners() {
    const { totals, deal, rules } = this;
    return (deal.marks[0] ? [0, 1] : [1, 0]).find((side) => Scorecard.hasWon(totals, side, rules)) ?? -1;
  }

  /** Takes up other rules, except that a game which has a score keeps its goal. @param {HouseRules} rules */
  adopt(rules) {
    const { scoring, "marks-to-win": marks, "win-by": lead } = this.rules.answers;
    this.rules = this.totals.some(Boolean) ? rules.with({ scoring, "marks-to-win": marks, "win-by": lead }) : rules;
    this.applyRules();
  }

  /** The rules apply to any auction that is still open, or that a take-back has opened again, if its bids allow. */
  applyRules() {
    const { deal, rules } = this;
    if (deal.phase !== "bidding" || JSON.stringify(deal.rules.answers) === JSON.stringify(rules.answers)) return;
    const score =
      this.banked.some(Boolean) || !deal.auction.score || deal.rules.goal !== rules.goal
        ? this.score
        : deal.auction.score;
    const ruled = new Deal(deal.hands, deal.shaker, rules, score);
    try {
      for (const offer of deal.auction.turns) ruled.say(offer);
      this.deal = ruled;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }

  /** @param {Seat} shaker */
  shake(shaker) {
    return new Deal(new Random(this.seed, this.number).deal(), shaker, this.rules, this.score);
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
    const isGentle = this.gentle && deal.turn % 2 === 1;
    if (!deal.call) {
      const plan = await think(isGentle ? "decideGently" : "decide", deal.auctionView, signal);
      return () => (deal.auction.isOver ? deal.name(Notation.contract(plan.call)) : deal.say(plan));
    }
    const tile = await think(isGentle ? "playGently" : "play", deal.view(), signal);
    return () => deal.play(tile);
  }
}
