import { Refusal } from "../game/refusal.js";
import { JudgeWorker } from "../ui/judge-worker.js";
import { Match } from "./match.js";

/** @import { Board } from "./board.js" */

/** Runs the computer's turns at the reader's pace, and any other thinking about the hand on the table. */
export class Computer {
  /** How long a move takes, by pace. @type {Record<string, number>} */
  static PAUSE_MS = { tap: 0, steady: 900, quick: 150 };

  /** Even at the quickest pace, a finished trick stays long enough to be read. */
  static TRICK_MS = 1600;

  /** Nobody speaks while the tiles are being shaken and drawn. */
  static SHAKE_MS = 1700;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    /** Cancelled whenever the table changes, so that advice for an earlier position is dropped. */
    this.thinking = new AbortController();
    this.isThinking = false;
    /** Whether the game is being played in another tab, which then makes the moves. */
    this.isFollowing = false;
  }

  get isTrickOnShow() {
    const { deal } = this.board;
    return deal.played.length > 0 && !deal.position().table.length;
  }

  /** Whether it is to move without waiting for a tap. Only a quick pace clears a trick unasked. */
  get movesAlone() {
    const { isYours, isOver, seating } = this.board;
    if (this.isFollowing || isYours || isOver) return false;
    return seating.pace === "quick" || (seating.pace === "steady" && !this.isTrickOnShow);
  }

  /** Moves in its own time, if the turn and the pace allow. */
  carryOn() {
    if (!this.movesAlone) return;
    if (this.board.isJustShaken) this.move(Computer.SHAKE_MS);
    else this.move(this.isTrickOnShow ? Computer.TRICK_MS : Computer.PAUSE_MS[this.board.seating.pace]);
  }

  /** Drops any thinking in progress. */
  pause() {
    this.thinking.abort();
    this.thinking = new AbortController();
    this.isThinking = false;
  }

  /** What comes of some thinking: null if the table changed meanwhile, or if it failed, which the reader is told.
   * @template T @param {(signal: AbortSignal) => Promise<T>} think @param {() => void} again */
  async consult(think, again, delay = 0) {
    this.pause();
    const { signal } = this.thinking;
    this.isThinking = true;
    try {
      const [thought] = await Promise.all([think(signal), new Promise((done) => setTimeout(done, delay))]);
      if (signal.aborted) return null;
      this.pause();
      return thought;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (signal.aborted) return null;
      this.pause();
      this.board.tell({ kind: "failure", words: error.message, again });
      return null;
    }
  }

  async move(delay = 0) {
    const move = await this.consult(
      (signal) => this.board.seating.match.move(JudgeWorker.ask, signal),
      () => this.move(),
      delay,
    );
    if (move) this.board.act(move);
  }

  /** It is played out on a copy, so that a tap in the meantime finds the table as it is drawn. */
  async skipToEnd() {
    const { board } = this;
    const ending = Match.read(board.seating.match.toJSON());
    while (ending.deal.phase !== "over") {
      const move = await this.consult(
        (signal) => ending.move(JudgeWorker.ask, signal),
        () => this.skipToEnd(),
      );
      if (!move) return;
      move();
    }
    board.act(() => Object.assign(board.seating.match, ending), "skipping to the end");
  }
}
