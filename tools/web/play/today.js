import { Days } from "../game/days.js";
import { Deal } from "../game/deal.js";
import { Refusal } from "../game/refusal.js";
import { JudgeWorker } from "../ui/judge-worker.js";
import { Daily } from "./daily.js";

/** @import { History } from "../ui/history.js" */
/** @import { Game } from "./match.js" */

/** The hand of the day: finds it, and keeps its score. */
export class Today {
  /** @param {History<Game>} history @param {() => void} changed */
  constructor(history, changed) {
    this.history = history;
    this.changed = changed;
    this.isPlayingPar = false;
    /** Why the computer could not play the hand from the reader's seat, if it could not. */
    this.failure = "";
    /** The date of a hand that may be finished, although its day is over. */
    this.spared = "";
  }

  get daily() {
    return this.history.value.daily ?? new Daily();
  }

  get isDealt() {
    this.history.sync();
    const { date, first } = this.daily;
    return date === Days.today() || (date !== "" && date === this.spared && !first);
  }

  async deal() {
    const date = Days.today();
    const match = await Daily.shake(date, JudgeWorker.ask);
    if (!this.isDealt) this.history.replace({ ...this.history.fresh(), match, daily: new Daily(date) });
  }

  /** Takes the reader's score once there is one, and then the computer's. */
  settle() {
    const { deal } = this.history.value.match;
    if (!this.daily.first && deal.isDecided) {
      this.history.update(() => (this.daily.first ??= Deal.read(deal.write())));
    }
    if (this.daily.first && !this.daily.par && !this.isPlayingPar) this.playPar();
  }

  async playPar() {
    this.isPlayingPar = true;
    this.failure = "";
    const { date } = this.daily;
    try {
      const par = await Daily.playPar(this.history.value.match, JudgeWorker.ask);
      this.history.update(({ daily }) => daily?.date === date && Object.assign(daily, { par }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.failure = error.message;
    }
    this.isPlayingPar = false;
    this.changed();
  }
}
