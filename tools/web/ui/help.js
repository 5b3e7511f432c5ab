import { Saved } from "./saved.js";

/** @typedef {"marked" | "plain" | "real"} Level */

/** From the most help to the least. @type {Level[]} */
const LEVELS = ["marked", "plain", "real"];
/** After following suit so many times with no slip, a reader is ready for less help. */
const READY_AFTER = 12;
/** @type {Record<string, { words: string, button: string }>} */
const INVITATIONS = {
  plain: {
    words: "You are following suit with no slips. Real tiles have no stars or coins.",
    button: "Switch to plain tiles",
  },
  real: {
    words: "You read plain tiles well. At a real table, nothing is sorted or counted.",
    button: "Try a real table",
  },
};

/** @param {any} stored @returns {{ level: Level, streak: number }} */
const read = ({ level, streak }) => ({ level: LEVELS.includes(level) ? level : "marked", streak: Number(streak) || 0 });
const saved = new Saved("help", read, () => read({}));

/** How much the game, the lessons and the drills do for the reader. */
export const Help = {
  get level() {
    return saved.value.level;
  },

  /** The next level, once the reader is ready for it. */
  get suggestion() {
    const level = LEVELS[LEVELS.indexOf(Help.level) + 1];
    return level && saved.value.streak >= READY_AFTER ? { level, ...INVITATIONS[level] } : undefined;
  },

  /** @param {string} level */
  choose(level) {
    saved.update((help) => Object.assign(help, read({ level })));
    dispatchEvent(new Event("help"));
  },

  /** Takes note of a turn at which the reader could have reneged. @param {boolean} wasLegal */
  note(wasLegal) {
    saved.update((help) => Object.assign(help, { streak: wasLegal ? help.streak + 1 : 0 }));
  },

  /** Takes note of a whole hand on plain tiles with no renege. */
  graduate() {
    if (Help.level === "marked") saved.update((help) => Object.assign(help, { streak: READY_AFTER }));
  },

  /** Calls back now, and whenever the level may have changed. @param {() => void} changed */
  watch(changed) {
    let { level } = Help;
    const look = () => {
      saved.sync();
      if (level === Help.level) return;
      level = Help.level;
      changed();
    };
    saved.watch(look);
    addEventListener("help", look);
    changed();
  },
};
