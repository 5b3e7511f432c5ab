import { Tiles } from "../game/tiles.js";
import { Deals } from "./deals.js";
import { Question, refusalOf } from "./question.js";

/** @import { Random } from "../game/random.js" */
/** @import { Asking } from "./question.js" */

/** The ways that the other three hands can lie, once yours is drawn. */
const LAYOUTS = 399_072_960;

/** The exact answer to a question, as in chances.py, with real deals to show it. */
export class Reckoning {
  /** @param {Asking} asking */
  constructor({ asked, given }) {
    this.asked = asked;
    this.possible = new Deals(given);
    if (!this.possible.count) throw refusalOf("impossible", { text: Question.joined(given) });
    this.fitting = new Deals([...given, ...asked]);
    const isOnlyYours = [...asked, ...given].every(({ who }) => who === Question.YOU);
    const isHandKnown = given.some(
      (one) => one.who === Question.YOU && Question.isAll(one) && one.least === Tiles.HAND,
    );
    this.noun = isHandKnown ? "layouts" : "deals";
    if (isOnlyYours) this.noun = "hands";
    const dealsInOne = isOnlyYours ? LAYOUTS : 1;
    this.part = this.fitting.count / dealsInOne;
    this.whole = this.possible.count / dealsInOne;
  }

  /** So many deals that fit what is given, in which what is asked does not happen.
   * @param {number} wanted @param {Random} random @returns {Mask[][]} */
  misses(wanted, random) {
    const deals = [];
    while (deals.length < wanted) {
      const hands = this.possible.sample(random);
      if (this.asked.some((clause) => Deals.seatMeeting(clause, hands) === undefined)) deals.push(hands);
    }
    return deals;
  }

  /** @param {number} wanted @param {Random} random @returns {Mask[][]} */
  hits(wanted, random) {
    return Array.from({ length: wanted }, () => this.fitting.sample(random));
  }
}
