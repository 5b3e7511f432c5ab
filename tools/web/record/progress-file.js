import { Random } from "../game/random.js";
import { Refusal } from "../game/refusal.js";
import { Saved } from "../ui/saved.js";

/** The stored text of each saved thing, by name. Null stands for one that is not there.
 * @typedef {Record<string, string | null>} Items */

const KIND = "texas42 progress";

/** Whoever reads a damaged item treats it as absent, so damage must be caught before anything is replaced.
 * @param {unknown} items */
const checksum = (items) =>
  [...JSON.stringify(items)].reduce((sum, letter) => Random.scramble(sum + letter.charCodeAt(0)), 0);

/** Everything that the site keeps on the device, as one file. */
export const ProgressFile = {
  /** More than a browser will store. */
  MOST_BYTES: 20_000_000,

  /** What is on the device now. @returns {Items} */
  gather() {
    const prefix = Saved.keyOf("");
    const keys = withStorage(Object.keys).filter((key) => key.startsWith(prefix));
    return Object.fromEntries(keys.sort().map((key) => [key.slice(prefix.length), localStorage.getItem(key)]));
  },

  /** A number that changes whenever the reader adds to some items. @param {string[]} names */
  standing(names) {
    const present = ProgressFile.gather();
    return checksum(names.map((name) => readersWork(name, present[name])));
  },

  /** @param {Items} items */
  write: (items, time = Date.now()) =>
    JSON.stringify({ kind: KIND, format: 1, time, checksum: checksum(items), items }),

  /** @param {string} text @returns {{ time: number, items: Items }} */
  read(text) {
    let file;
    try {
      file = JSON.parse(text);
    } catch {
      if (text.includes(KIND)) throw new Refusal("It is cut short or damaged.");
    }
    if (file?.kind !== KIND) throw new Refusal("It is not a progress file from this site.");
    if (file.format > 1) throw new Refusal("It was saved by a newer edition of this site.");
    if (!file.items || file.checksum !== checksum(file.items) || !Number.isFinite(file.time)) {
      throw new Refusal("It has been changed or damaged since it was saved.");
    }
    if (!Object.keys(file.items).length) throw new Refusal("It has no progress in it.");
    return file;
  },

  /** Stores all of the items or none, and gives what they replaced. @param {Items} items @returns {Items} */
  restore(items) {
    const present = ProgressFile.gather();
    const replaced = Object.fromEntries(Object.keys(items).map((name) => [name, present[name] ?? null]));
    try {
      put(items);
    } catch {
      put(replaced);
      throw new Refusal("This browser has no room for it.");
    }
    return replaced;
  },
};

/** The site moves the bookmark, finds puzzles and grades recorded hands by itself, so none of that is the reader's work.
 * @param {string} name @param {string | null | undefined} text */
function readersWork(name, text) {
  if (name === "place") return null;
  if (name === "training") return text?.match(/"(days|scores)":[[{].*?[}\]]/g);
  if (name === "record") return text?.match(/"settings":\{.*?\}/g);
  return text;
}

/** @template T @param {(storage: Storage) => T} use */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    throw new Refusal("This browser does not let the site keep anything.");
  }
}

/** The old ones all go first, to make room. @param {Items} items */
function put(items) {
  for (const name of Object.keys(items)) localStorage.removeItem(Saved.keyOf(name));
  for (const [name, text] of Object.entries(items)) if (text !== null) localStorage.setItem(Saved.keyOf(name), text);
}
