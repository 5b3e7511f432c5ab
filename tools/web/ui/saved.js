/**
 * @typedef {object} Keeping
 * @property {boolean} [inTab] whether it lasts only as long as this tab, and is not shared with others
 * @property {number} [format] raised when the shape changes, so that a page of an earlier release leaves it alone
 * @property {(stored: any) => any} [upgrade] brings what an earlier release stored up to date
 */

/**
 * One thing kept on the device, in a versioned format. Storage is the truth and `value` a copy of it: every change
 * starts from what is stored at that moment, so no tab, however long asleep, can undo another's work.
 * Storage that is blocked, full or corrupt is as good as empty.
 * @template T
 */
export class Saved {
  /** @param {string} name @param {(data: any) => T} read throws if the data is not sound @param {() => T} fresh
   * @param {Keeping} keeping */
  constructor(name, read, fresh, { inTab = false, format = 1, upgrade = (stored) => stored } = {}) {
    this.key = Saved.keyOf(name);
    this.storage = () => (inTab ? sessionStorage : localStorage); // even naming it throws where it is blocked
    this.read = read;
    this.fresh = fresh;
    this.format = format;
    this.upgrade = upgrade;
    /** @type {string | null} */
    this.seen = null;
    this.isFromLaterVersion = false;
    /** Whether the latest change reached the device. */
    this.isKept = true;
    this.value = fresh();
    /** Whatever is stored beside the data. @type {Record<string, unknown>} */
    this.beside = {};
    this.sync();
  }

  /** The folder keeps two copies of the site on one host apart. @param {string} name */
  static keyOf(name) {
    return `texas42 ${location.pathname.replace(/[^/]*$/, "")} ${name}`;
  }

  /** Asks the browser not to clear the site's storage when room is short. Some ask the reader, so it follows a tap. */
  static protect() {
    navigator.storage?.persist?.().catch(() => {});
  }

  /** Catches up with storage, and says whether it had moved on. */
  sync() {
    const before = this.seen;
    try {
      this.seen = this.storage().getItem(this.key);
      if (this.seen === before) return false;
      this.isFromLaterVersion = false;
      const stored = JSON.parse(this.seen ?? "");
      this.isFromLaterVersion = stored.format > this.format;
      if (this.isFromLaterVersion) return false;
      const { format, data, ...beside } = this.upgrade(stored);
      if (format !== this.format) return false;
      this.value = this.read(data);
      this.beside = beside;
      return true;
    } catch {
      return false;
    }
  }

  /** @param {(value: T) => unknown} change alters the value in place */
  update(change) {
    this.sync();
    change(this.value);
    this.store();
  }

  /** Forgets everything, whichever release stored it, so it needs the reader's word. @param {T} value */
  replace(value = this.fresh()) {
    this.value = value;
    this.beside = {};
    this.isFromLaterVersion = false;
    this.store();
  }

  store() {
    this.isKept = false;
    if (this.isFromLaterVersion) return;
    try {
      this.storage().setItem(this.key, JSON.stringify({ format: this.format, data: this.value, ...this.beside }));
      this.seen = this.storage().getItem(this.key);
      this.isKept = true;
    } catch {
      // The value lives on in this page.
    }
  }

  /** Calls back when another tab has changed it. A page that was asleep gets no event, so it looks on waking.
   * @param {() => void} changed */
  watch(changed) {
    const look = () => {
      if (this.sync()) changed();
    };
    addEventListener("storage", look);
    addEventListener("pageshow", look);
    document.addEventListener("visibilitychange", look);
  }
}
