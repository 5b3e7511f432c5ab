import { Verdict } from "../bidding/verdict.js";
import { Margins } from "../engine/margins.js";
import { Deal } from "../game/deal.js";
import { Random } from "../game/random.js";
import { Refusal } from "../game/refusal.js";
import { Tiles } from "../game/tiles.js";
import { Match } from "./match.js";

/** @import { Think } from "../coach/jobs.js" */

/** A hand is worth setting if the reader's best chance in it is no nearer than this to nothing or to certainty. */
const DOUBT = 0.2;

/** The seat that the book's bidding favors on one day or another. The reader's has most to decide. */
const BIDDERS = [0, 0, 0, 1, 2, 3];

/** The marks that the reader's side gains on the other. @param {Deal} deal */
const gain = ({ marks }) => marks[0] - marks[1];

/** @param {Deal} deal */
function bidderByTheRule({ hands, shaker }) {
  const deal = new Deal(hands, shaker);
  while (deal.phase === "bidding") deal.offer(Verdict.bid(deal.held(deal.turn), deal.auction.situation));
  return deal.bidder;
}

/** The hand of one day, and how the reader did. It stands beside the match, out of reach of Take back. */
export class Daily {
  /** @param {string} date such as 2027-03-02, or nothing before the reader's first */
  constructor(date = "") {
    this.date = date;
    /** The reader's hand as it stood when it was first won or lost. Only that counts. @type {Deal | null} */
    this.first = null;
    /** The same deal with the computer in the reader's seat. @type {Deal | null} */
    this.par = null;
    /** What the reader leaned on before then. @type {string[]} */
    this.help = [];
  }

  /** @param {any} saved */
  static read({ date, first, par, help }) {
    if (!/^(\d{4}-\d\d-\d\d)?$/.test(date)) throw new Refusal("The hand of the day is damaged.");
    const [played, rival] = [first, par].map((settings) => settings && Deal.read(settings));
    return Object.assign(new Daily(date), { first: played, par: rival, help: help.map(String) });
  }

  toJSON() {
    return { date: this.date, first: this.first?.write() ?? null, par: this.par?.write() ?? null, help: this.help };
  }

  /** The first of the date's deals that is in the balance at the reader's first choice of tile, where that choice matters.
   * @param {string} date @param {Think} think */
  static async shake(date, think) {
    const seed = Number(date.replaceAll("-", ""));
    const bidder = new Random(seed).pick(BIDDERS);
    for (const match = new Match(seed); ; match.nextHand()) {
      if (bidderByTheRule(match.deal) !== bidder) continue;
      const trial = Match.read(match.toJSON());
      const { deal } = trial;
      while (deal.phase === "bidding") (await trial.move(think))();
      const hasChoice = () => deal.call && deal.turn === 0 && Tiles.size(deal.position().legal(deal.held(0))) > 1;
      while (!trial.deal.isDecided && !hasChoice()) (await trial.move(think))();
      if (trial.deal.isDecided) continue;
      const judgement = await think("weigh", deal.view());
      const [best, ...others] = judgement.choices;
      const matters = others.some(({ tile }) => Margins.between(judgement, best.tile, tile).margin === "clear");
      if (matters && best.chance > DOUBT && best.chance < 1 - DOUBT) return match;
    }
  }

  /** Plays the deal afresh, with the computer in every seat. @param {Match} match @param {Think} think */
  static async playPar(match, think) {
    const rival = Object.assign(Match.read(match.toJSON()), { deal: match.shake(match.deal.shaker) });
    while (!rival.deal.isDecided) (await rival.move(think))();
    return rival.deal;
  }

  /** @param {string} help */
  lean(help) {
    if (!this.first && !this.help.includes(help)) this.help.push(help);
  }

  /** The marks by which the reader beat the computer, once both have played. */
  get lead() {
    return this.first && this.par && gain(this.first) - gain(this.par);
  }

  /** The same in words, to follow "You" or "I". */
  get standing() {
    if (!this.lead) return "matched the computer";
    return this.lead > 0 ? "beat the computer" : "lost to the computer";
  }
}
