import { Dom } from "../../ui/dom.js";

/** Old lines are of no use, and would slow the page. */
const MOST_LINES = 12;

/** Tells a screen reader of every bid and tile. It is a log, since a status that is soon replaced may go unread. */
export class Announcer {
  /** @param {HTMLElement} log */
  constructor(log) {
    this.log = log;
    /** @type {string[]} */
    this.turns = [];
    this.closing = "";
  }

  /** @param {string[]} turns all of the hand so far @param {string} closing what the reader is to do now */
  follow(turns, closing) {
    const carriesOn = this.turns.every((turn, at) => turn === turns[at]) && this.turns.length > 0;
    const news = carriesOn ? turns.slice(this.turns.length) : turns.slice(-1);
    const isSame = carriesOn && !news.length && closing === this.closing;
    this.turns = turns;
    if (!isSame) for (const line of [...news, closing]) this.say(line);
    this.closing = closing;
  }

  /** @param {string} line */
  say(line) {
    if (!line) return;
    // A voice would read 6-4 as "six minus four".
    this.log.append(Dom.make("p", line.replace(/\b([0-6])-([0-6])\b/g, "$1 $2")));
    if (this.log.childElementCount > MOST_LINES) this.log.firstElementChild?.remove();
  }
}
