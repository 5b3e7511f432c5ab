import { Verdict } from "../bidding/verdict.js";
import { RULES } from "../data/rules.js";
import { Random } from "../game/random.js";
import { Refusal } from "../game/refusal.js";
import { Deal } from "./deal.js";

/** @import { Daily } from "./daily.js" */
/** @import { Think } from "./jobs.js" */

/**
 * @typedef {object} Game all but the match is left alone by Take back
 * @property {Match} match
 * @property {string} pace
 * @property {string} [followed] the house rule that it last took up
 * @property {Daily} [daily] if it is a hand of the day
 */

/** A game to seven marks. Everything random in it follows from the seed. */
export class Match {
  /** @param {number} seed @param {boolean} forced @param {boolean} gentle whether the opponents make mistakes */
  constructor(seed, forced, gentle = false) {
    this.seed = seed;
    this.forced = forced;
    this.gentle = gentle;
    this.number = 0;
    /** Marks from the hands before this one. */
    this.banked = [0, 0];
    this.deal = this.shake(3);
  }

  /** @param {any} saved */
  static read(saved) {
    const { seed, number, banked } = saved;
    const counts = [seed, number, banked[0], banked[1]];
    if (
      !counts.every((count) => Number.isSafeInteger(count) && count >= 0) ||
      Math.max(...banked) >= RULES.marksInGame
    ) {
      throw new Refusal("The saved game is damaged.");
    }
    const match = new Match(seed, saved.forced === true, saved.gentle === true);
    return Object.assign(match, { number, banked: [banked[0], banked[1]], deal: Deal.read(saved.deal) });
  }

  toJSON() {
    const { seed, forced, gentle, number, banked } = this;
    return { seed, forced, ...(gentle && { gentle }), number, banked, deal: this.deal.write() };
  }

  get marks() {
    const won = this.deal.marks;
    return this.banked.map((marks, side) => Math.min(RULES.marksInGame, marks + won[side]));
  }

  /** Whether the hand is won, lost or thrown in, though tiles may be left. */
  get isScored() {
    return this.deal.phase === "passed" || this.deal.marks.some(Boolean);
  }

  /** The side that has won, or -1. */
  get winners() {
    return this.marks.indexOf(RULES.marksInGame);
  }

  /** The house rule applies to any auction that is still open, or that a take-back has opened again. */
  applyRules() {
    if (this.deal.phase === "bidding") this.deal.forced = this.forced;
  }

  /** @param {Seat} shaker */
  shake(shaker) {
    return new Deal(new Random(this.seed, this.number).deal(), shaker, this.forced);
  }

  nextHand() {
    this.banked = this.marks;
    this.number++;
    this.deal = this.shake((this.deal.shaker + 1) % 4);
  }

  /** The computer's move for the seat whose turn it is. It bids by the book's rule, and asks the judge what to play.
   * @param {Think} think @param {AbortSignal} [signal] @returns {Promise<() => void>} */
  async move(think, signal) {
    const { deal } = this;
    const hand = deal.held(deal.turn);
    if (deal.phase === "bidding") return () => deal.offer(Verdict.of(hand, deal.auction.situation).bid);
    if (deal.phase === "calling") return () => deal.name(Verdict.call(hand, deal.bid));
    const tile = await think(this.gentle && deal.turn % 2 ? "playGently" : "play", deal.view(), signal);
    return () => deal.play(tile);
  }
}
