import { Saved } from "./saved.js";

/** @import { Keeping } from "./saved.js" */

/**
 * One thing that the reader did, and the data on the far side of it. The name completes “Undid …”.
 * @typedef {{ name: string, data: any }} Step
 */

/**
 * @template T
 * @typedef {object} Hooks
 * @property {(value: T) => string} [earlier] Takes the last move off a value that came with no steps, as from a link,
 *   and names it. With no move to take, it gives nothing.
 * @property {(restored: T, present: T) => unknown} [carry] copies over the preferences that Undo must leave alone
 */

/** The oldest steps go when there are more than this, or when their text would crowd the device's storage. */
const MOST = { steps: 100, characters: 500_000 };

/** @param {unknown} value */
const dataOf = (value) => JSON.parse(JSON.stringify(value));

/**
 * Something saved, with the named steps that led to it. They are stored with it, so Undo and Redo outlive the page.
 * `step` is for what the reader does; `update` is for what follows from it, and belongs to the same step.
 * @template T
 * @extends {Saved<T>}
 */
export class History extends Saved {
  /** @param {string} name @param {(data: any) => T} read @param {() => T} fresh @param {Keeping & Hooks<T>} options */
  constructor(name, read, fresh, options = {}) {
    super(name, read, fresh, options);
    this.hooks = options;
    /** What Undo or Redo did, and the stored text that it left. */
    this.moved = { words: "", seen: this.seen };
  }

  /** What Undo or Redo has just done, until anything else happens. */
  get news() {
    return this.moved.seen === this.seen ? this.moved.words : "";
  }

  /** The nearest is last. @param {"undo" | "redo"} way @returns {Step[]} */
  steps(way) {
    const steps = this.beside[way];
    return Array.isArray(steps) ? steps.filter((step) => typeof step?.name === "string") : [];
  }

  /** The step that Undo or Redo would take. @param {"undo" | "redo"} way @returns {Step | undefined} */
  next(way) {
    const step = this.steps(way).at(-1);
    if (step || way === "redo" || !this.hooks.earlier) return step;
    const value = this.read(dataOf(this.value));
    const name = this.hooks.earlier(value);
    return name ? { name, data: dataOf(value) } : undefined;
  }

  /** A change that changes nothing is no step.
   * @param {string} name @param {(value: T) => unknown} change alters the value in place
   * @param {boolean} joins whether it and the last step are to be one, as in a spell of typing */
  step(name, change, joins = false) {
    const isAlone = !this.sync(); // otherwise the last step is another tab's
    const undo = this.steps("undo");
    const present = JSON.stringify(this.value);
    change(this.value);
    const changed = JSON.stringify(this.value);
    this.moved.words = "";
    if (changed === present) return;
    const joined = joins && isAlone ? undo.pop() : undefined;
    const before = joined?.data ?? JSON.parse(present);
    if (JSON.stringify(before) !== changed) undo.push({ name, data: before });
    while (undo.length > MOST.steps || JSON.stringify(undo).length > MOST.characters) undo.shift();
    this.beside = { undo };
    this.store();
  }

  /** A step that starts again. Only this may write over what a later release stored, which Undo could not bring back.
   * @param {string} name @param {(value: T) => unknown} change */
  restart(name, change) {
    this.sync();
    if (this.isFromLaterVersion && confirm("A newer edition of this site has saved its own work here. Replace it?")) {
      this.isFromLaterVersion = false;
      this.store();
    }
    this.step(name, change);
  }

  /** A tab that had fallen behind only catches up, since the step is not the one that its reader saw.
   * @param {"undo" | "redo"} way */
  move(way) {
    if (this.sync()) return;
    const step = this.next(way);
    if (!step) return;
    const back = way === "undo" ? "redo" : "undo";
    const behind = this.steps(back);
    const present = this.value;
    let words = `${way === "undo" ? "Undid" : "Redid"} ${step.name}.`;
    try {
      this.value = this.read(step.data);
      this.hooks.carry?.(this.value, present);
      behind.push({ name: step.name, data: dataOf(present) });
    } catch {
      words = "That step was damaged, and is left out.";
    }
    this.beside = { [way]: this.steps(way).slice(0, -1), [back]: behind };
    this.store();
    this.moved = { words, seen: this.seen };
  }
}
