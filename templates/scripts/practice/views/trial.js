import { RULES } from "../../data/rules.js";
import { Random } from "../../game/random.js";
import { Words } from "../../game/words.js";
import { Dom } from "../../ui/dom.js";
import { Link } from "../../ui/link.js";
import { Saved } from "../../ui/saved.js";
import { Deal } from "../deal.js";
import { Bars } from "./bars.js";
import { Thinker } from "./thinker.js";

/** @import { Turn } from "../../player/prospects.js" */

/** @typedef {{ call: Call, bid: number, won?: number, shaken?: number }} Trial a bid of 0 is a pass */

const GAMES = 1000;
const NOTE =
  "A sample, not exact odds: computers played every seat with the hands hidden, and a gap of 30 games can be luck. " +
  "A bid is played as if nobody tops it.";

/** "Play it out": how often a hand wins against hidden hands with each bid in question, and with a pass. */
export class TrialView {
  /** @param {HTMLElement} root @param {string | undefined} practice the address of the practice game, if there is one */
  constructor(root, practice) {
    this.root = root;
    this.practice = practice;
    this.running = new AbortController();
    /** The turn whose counts are on show. They are always the same, so after Back it is enough to play them again. */
    this.shown = new Saved("trial", String, () => "", { inTab: true });
  }

  clear() {
    this.running.abort();
    this.running = new AbortController();
    Dom.set(Dom.fill(this.root), { "data-finished": null });
  }

  /** Gives the button that starts it. @param {Turn} turn @param {Trial[]} trials the advised one first */
  offer(turn, trials) {
    const key = JSON.stringify(turn);
    if (this.shown.value === key) this.run(turn, trials);
    return Dom.button(
      "Play it out",
      () => {
        this.shown.replace(key);
        this.run(turn, trials);
      },
      "button.primary",
    );
  }

  /** @param {Turn} turn @param {Trial[]} trials */
  async run(turn, trials) {
    this.clear();
    const { signal } = this.running;
    const [headline, picture] = [Dom.set(Dom.make("p.upshot", "Playing…"), { role: "status" }), Dom.make("div")];
    const close = Dom.button("Close", () => {
      this.shown.replace();
      this.clear();
    });
    Dom.fill(
      this.root,
      headline,
      picture,
      Dom.make("p.quiet", NOTE),
      Dom.make("p.buttons", close, this.invitation(turn.hand, trials)),
    );
    try {
      for (const trial of trials) {
        Dom.fill(picture, ...this.picture(trials));
        Object.assign(
          trial,
          await Thinker.ask("playOut", { ...turn, games: GAMES, call: trial.call.name, bid: trial.bid }, signal),
        );
        if (trial === trials[0])
          Dom.fill(
            headline,
            Dom.make("b", `${label(trial)}:`),
            ` ${trial.bid ? "made" : "your side won"} in ${trial.won?.toLocaleString("en")} of 1,000 practice games.`,
          );
      }
    } catch (error) {
      if (!signal.aborted) Dom.fill(headline, /** @type {Error} */ (error).message);
      return;
    }
    Dom.fill(picture, ...this.picture(trials));
    Dom.set(this.root, { "data-finished": "" });
  }

  /** @param {Trial[]} trials */
  picture(trials) {
    const rows = trials.map((trial, at) => ({ label: label(trial), won: trial.won, isChosen: at === 0 }));
    const { won = 0, shaken = 0 } = trials.find(({ bid }) => !bid) ?? {};
    const passing = `If you pass, your side wins ${won} and loses ${GAMES - won - shaken}; in ${shaken} nobody bids.`;
    return [Dom.make("p.kicker", "Games won, of 1,000"), Bars.draw(rows, GAMES), shaken > 0 && Dom.make("p", passing)];
  }

  /** @param {Mask} hand @param {Trial[]} trials */
  invitation(hand, trials) {
    const { call, bid } = trials.find((trial) => trial.bid) ?? trials[0];
    const deal = new Deal(new Random(Random.seed()).dealAround(hand), 3, false);
    for (const said of [Math.min(bid || RULES.lowestBid, RULES.openingCap), 0, 0, 0]) deal.offer(said);
    deal.name(call);
    const href = `${this.practice}${Link.fragment(deal.write())}`;
    return this.practice && Dom.set(Dom.make("a.button", "Play it yourself"), { href });
  }
}

/** @param {Trial} trial */
const label = ({ call, bid }) => (bid ? `${Words.capital(Words.bid(bid))} at ${call.spoken}` : "Pass");
