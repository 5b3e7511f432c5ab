import { Commentary } from "../coach/commentary.js";
import { Auction } from "../game/auction.js";
import { Tiles } from "../game/tiles.js";
import { Journal } from "../record/journal.js";
import { Help } from "../ui/help.js";
import { JudgeWorker } from "../ui/judge-worker.js";
import { Saved } from "../ui/saved.js";
import { Computer } from "./computer.js";
import { Seating } from "./seating.js";
import { Today } from "./today.js";

/** @import { Offer } from "../game/auction.js" */
/** @import { Hints } from "../coach/hints.js" */

/**
 * What the coach has to say about the position, until that changes.
 * @typedef {{ kind: "waiting" | "objection", words: string }
 *   | { kind: "renege", words: string, tile: Tile }
 *   | { kind: "failure", words: string, again: () => void }
 *   | { kind: "tile" } & ReturnType<typeof Hints.tile>
 *   | { kind: "plan" } & ReturnType<typeof Hints.plan>} Remark
 */

const HANDS_WORTH_KEEPING = 10;

/** The game on the table, and all that the reader can do in it. It knows nothing of the page. */
export class Board {
  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    this.seating = new Seating();
    this.computer = new Computer(this);
    this.today = new Today(this.seating.games.daily, changed);
    this.record = Journal.kept();
    /** @type {Remark | null} */
    this.remark = null;
    /** Whether the table is empty, as it is at first, and while the hand of the day is sought. */
    this.isWaiting = true;
    this.isJustShaken = false;
  }

  get deal() {
    return this.seating.match.deal;
  }

  get isOver() {
    return this.deal.phase === "over" || this.deal.phase === "passed";
  }

  get isYours() {
    return this.deal.turn === 0 && !this.isOver;
  }

  get isSittingOut() {
    return this.deal.terms?.players.includes(0) === false;
  }

  /** The reader's own arrangement of this hand, if they have made one. */
  get order() {
    const { order = [] } = this.seating.history.value;
    const isOfThisHand = order.length === Tiles.HAND && Tiles.mask(order) === Tiles.mask(this.deal.hands[0]);
    return isOfThisHand ? order : undefined;
  }

  /** @param {Seating["seated"]} game */
  sit(game) {
    this.seating.seated = game;
    this.isWaiting = false;
    this.lead(game !== "guest" && this.deal.bids.length === 0);
  }

  /** Clears the table until the next `sit`. @param {Remark} remark */
  wait(remark) {
    this.computer.pause();
    this.isWaiting = true;
    this.tell(remark);
  }

  /** @param {Remark | null} remark */
  tell(remark) {
    this.remark = remark;
    this.changed();
  }

  /** @param {() => void} move
   * @param {string} name for Take back, if the move is the reader's. The computer's go back with the one before */
  act(move, name = "") {
    const { history } = this.seating;
    if (history.sync()) return this.follow();
    const { hands } = this.deal;
    const change = () => {
      move();
      this.seating.match.applyRules();
    };
    if (name) history.step(name, change);
    else history.update(change);
    this.lead(this.deal.hands !== hands && this.deal.bids.length === 0);
  }

  /** Carries on from a change that was made in this tab. */
  lead(isJustShaken = false) {
    this.isJustShaken = isJustShaken;
    this.computer.isFollowing = false;
    const { seated, history } = this.seating;
    if (seated !== "guest" && this.deal.isDecided) {
      const isUnaided = history.value.helped !== Tiles.mask(this.deal.hands[0]);
      this.record.update((journal) => journal.add(this.deal, Date.now(), isUnaided));
    }
    if (seated === "daily") this.today.settle();
    this.resume();
  }

  /** Catches up with a change that was made in another. */
  follow() {
    this.isJustShaken = false;
    this.computer.isFollowing = true;
    this.resume();
  }

  resume() {
    if (this.isWaiting) return;
    this.computer.pause();
    this.computer.carryOn();
    this.tell(null);
  }

  /** @param {Offer} offer */
  say(offer) {
    this.act(() => this.deal.say(offer), offer.bid ? `your bid of ${Auction.spoken(offer)}` : "your pass");
  }

  /** @param {Call} call */
  name(call) {
    this.act(() => this.deal.name(call), `naming ${call.spoken}`);
  }

  /** @param {Tile} tile */
  play(tile) {
    const { deal } = this;
    const words = Commentary.objection(deal, tile);
    const isDue = this.isYours && deal.phase === "playing";
    const isFollowing = isDue && (deal.played.length > 0 || !deal.terms?.leadsTrump);
    if (isFollowing && deal.position().legal(deal.held(0)) !== deal.held(0)) Help.note(!words);
    if (!words) this.act(() => deal.play(tile), `your ${Tiles.name(tile)}`);
    else if (isFollowing && Help.level === "real") this.tell({ kind: "renege", words, tile });
    else this.tell({ kind: "objection", words });
  }

  /** @param {Tile[]} order */
  arrange(order) {
    if (this.seating.history.sync()) return this.follow();
    this.seating.history.update((game) => Object.assign(game, { order }));
    this.changed();
  }

  /** @param {"undo" | "redo"} way */
  move(way) {
    this.seating.history.move(way);
    this.lead();
  }

  /** To the next hand, or a new game. */
  proceed() {
    const { match, history } = this.seating;
    if (this.record.value.hands.length >= HANDS_WORTH_KEEPING) Saved.protect();
    if (match.winners >= 0) this.act(() => Seating.startAgain(history.value), "starting a new game");
    else this.act(() => match.nextHand(), "the next deal");
  }

  goOn() {
    if (this.computer.isThinking) return;
    this.computer.move();
    this.changed();
  }

  skipToEnd() {
    this.computer.skipToEnd();
    this.tell({ kind: "waiting", words: "Playing it out…" });
  }

  async hint() {
    const { deal } = this;
    /** @param {AbortSignal} signal @returns {Promise<Remark>} */
    const ask = async (signal) =>
      deal.call
        ? { kind: "tile", ...(await JudgeWorker.ask("hintTile", deal.view(), signal)) }
        : { kind: "plan", ...(await JudgeWorker.ask("hintPlan", deal.auctionView, signal)) };
    const thinking = this.computer.consult(ask, () => this.hint());
    this.tell({ kind: "waiting", words: "Thinking…" });
    const hint = await thinking;
    if (!hint) return;
    this.seating.history.update((game) => Seating.lean(game, "hints"));
    this.tell(hint);
  }
}
