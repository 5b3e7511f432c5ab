import { Choices } from "../coach/choices.js";
import { Deal } from "../game/deal.js";
import { Refusal } from "../game/refusal.js";
import { Tiles } from "../game/tiles.js";
import { Saved } from "../ui/saved.js";

/** @import { Step } from "../game/deal.js" */
/** @import { Grade } from "../coach/grader.js" */

/**
 * What is kept of a grade. A mistake is `owed` until training has set it again.
 * @typedef {Pick<Grade, "step" | "role" | "loss"> & { topic?: string, owed?: boolean }} Mark
 *
 * @typedef {object} Entry
 * @property {Mask} tiles the reader's seven, by which a hand is known again
 * @property {number} time when it was added
 * @property {Record<string, string>} settings of its link
 * @property {Mark[]} marks
 * @property {boolean} isGraded
 * @property {boolean} [isUnaided] whether it was played here, with no hint and no move taken back
 */

/** Whether what was stored has the shape of an entry. @param {any} hand */
function isSound(hand) {
  if (!Number.isFinite(hand?.time) || !hand.settings || !Array.isArray(hand.marks)) return false;
  const hasSettings = Object.values(hand.settings).every((value) => typeof value === "string");
  const hasLosses = hand.marks.every((/** @type {any} */ mark) => Number.isFinite(mark?.loss));
  return hasSettings && hasLosses;
}

/** The reader's own hands, oldest first. Each is there once, as it was first played. */
export class Journal {
  static MOST = 200;

  /** @param {Entry[]} hands */
  constructor(hands = []) {
    this.hands = hands;
  }

  static kept() {
    return new Saved("record", Journal.read, () => new Journal());
  }

  /** Hands are replayed only when they are needed, so one that cannot be costs no other. @param {any} saved */
  static read({ hands }) {
    return new Journal(hands.filter(isSound));
  }

  /** Null if this edition's rules refuse it. @param {Entry} entry */
  static deal({ settings }) {
    try {
      return Deal.read(settings);
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
  }

  /** The entry with the same seven tiles, however they were played. @param {Deal} deal */
  find(deal) {
    return this.hands.find(({ tiles }) => tiles === Tiles.mask(deal.hands[0]));
  }

  /** Whether it has the hand as it is played here, at least this far. @param {Deal} deal */
  holds(deal) {
    const entry = this.find(deal);
    return entry !== undefined && goesOn(deal.write(), entry.settings);
  }

  /** Adds a new hand, or the later plays of a known one. Another way of playing it is left out. @param {Deal} deal */
  add(deal, time = Date.now(), isUnaided = false) {
    const entry = this.find(deal);
    const settings = deal.write();
    const steps = Choices.steps(deal);
    if (entry && goesOn(entry.settings, settings)) {
      Object.assign(entry, { settings, isGraded: entry.marks.length === steps.length });
    } else if (!entry && steps.length) {
      this.hands.push({ tiles: Tiles.mask(deal.hands[0]), time, settings, marks: [], isGraded: false, isUnaided });
      this.hands = this.hands.slice(-Journal.MOST);
    }
  }

  /** Puts a hand right where it stands, to be graded afresh. One that shares few of its tiles is another hand.
   * @param {Mask} tiles as they were recorded @param {Deal} deal */
  correct(tiles, deal) {
    const entry = this.hands.find((hand) => hand.tiles === tiles);
    if (!entry) return;
    const now = Tiles.mask(deal.hands[0]);
    const settings = deal.write();
    const isAnotherHand = Tiles.size(tiles & now) < Tiles.HAND / 2;
    const isUnchanged = JSON.stringify(entry.settings) === JSON.stringify(settings);
    if (isAnotherHand || isUnchanged) return;
    this.hands = this.hands.filter((other) => other === entry || other.tiles !== now);
    Object.assign(entry, { tiles: now, settings, marks: [], isGraded: false, isUnaided: false });
  }

  /** @param {Deal} deal */
  remove(deal) {
    const entry = this.find(deal);
    this.hands = this.hands.filter((other) => other !== entry);
  }

  /** Keeps the grades, if they are of the hand as it was recorded. @param {Deal} deal @param {Grade[]} grades */
  grade(deal, grades) {
    const entry = this.find(deal);
    if (!entry) return;
    const recorded = Journal.deal(entry);
    if (!recorded || !this.holds(deal)) return;
    for (const { step, role, loss, isMistake, topic } of grades) {
      if (entry.marks.some((mark) => mark.step === step)) continue;
      const mark = { step, role, loss };
      entry.marks.push(isMistake ? { ...mark, topic, owed: true } : mark);
    }
    entry.isGraded = entry.marks.length === Choices.steps(recorded).length;
  }

  /** Takes note that training has set a mistake again. @param {Mask} tiles those of its hand @param {Step} step */
  settle(tiles, step) {
    const mark = this.hands.find((hand) => hand.tiles === tiles)?.marks.find((one) => one.step === step);
    if (mark) mark.owed = false;
  }

  /** The mistakes that training has yet to set again, oldest first. */
  get problems() {
    return this.hands.flatMap((entry) => entry.marks.filter(({ owed }) => owed).map((mark) => ({ entry, mark })));
  }
}

/** Whether one hand is another, or carries on from where that stops.
 * @param {Record<string, string>} start @param {Record<string, string>} longer */
function goesOn(start, longer) {
  const startsAlike = ["shaker", "leader", "bid"].every((key) => start[key] === longer[key]);
  const carriesOn = (/** @type {string} */ key) => (longer[key] ?? "").startsWith(start[key] ?? "");
  return startsAlike && ["bids", "trump", "played"].every(carriesOn);
}
