import { TRAINING } from "../data/training.js";

/** @import { Want } from "../coach/problems/finder.js" */

/** A bid, a lead, a play in another seat, and an old mistake. The hand of the day comes after them. */
export const SLOTS = /** @type {const} */ (["bid", "bidders-lead", "other-seat", "again"]);

/** The one habit of the bidder's that is not about a lead. */
const FOLLOWS = "shed";
const RARE_GROUPS = ["eighty-four", "nel-o"];
const HARDEST = 3;
/** A reader is set the work of the next rung once they are this near their own. */
const NEARLY = 0.25;
/** From this level up, a reader keeps the habits, and needs harder work than they give. */
const BEYOND_HABITS = 1.5;

const HABITS = TRAINING.themes.filter(({ group }) => group && !RARE_GROUPS.includes(group));

/** The slot that a theme's puzzles belong in. @param {string} theme */
function slotOf(theme) {
  if (theme === "bid") return "bid";
  const habit = HABITS.find(({ name }) => name === theme);
  if (!habit || theme === FOLLOWS) return "again";
  return habit.group === "bidder" ? "bidders-lead" : "other-seat";
}

/** Chooses what a reader should work on. */
export const Plan = {
  /** Exceptions only confuse a reader who has yet to keep the habits. @param {number} level */
  isReadyForExceptions: (level) => level + NEARLY >= 1,

  /** A puzzle on one theme. @param {string} theme @param {number} level @returns {Want} */
  onTheme(theme, level) {
    const isLearning = level < BEYOND_HABITS;
    if (theme === "bid") return { kind: "bid", tiers: isLearning ? [0, 1] : [1, HARDEST] };
    if (theme === "call") return { kind: "call", tiers: [1] };
    if (theme === "counting") return { kind: "ending", tiers: isLearning ? [0, 1] : [1, 2, HARDEST] };
    return { kind: "any", theme, tiers: theme === "exceptions" ? [2, HARDEST] : [0, 1] };
  },

  /**
   * A theme that is due comes first. Otherwise one of the two plays is on the reader's weakest habit, and the other is
   * a step above their level. The two change places from day to day.
   * @param {typeof SLOTS[number]} slot
   * @param {{ level: number, scores: Record<string, number>, due: string[], isEvenDay: boolean }} reader
   *   `due` leaves out the themes that are in today's set already
   * @returns {{ want: Want, theme?: string }}
   */
  forSlot(slot, { level, scores, due, isEvenDay }) {
    const seat = slot === "again" ? {} : { kind: slot };
    /** @param {string} theme */
    const onTheme = (theme) => ({ want: { ...Plan.onTheme(theme, level), ...seat }, theme });
    const stretch = Math.max(1, Math.min(HARDEST, Math.floor(level + NEARLY) + 1));
    const isStretch = slot === "bidders-lead" ? isEvenDay : !isEvenDay;
    const suitable = due.filter((theme) => theme !== "exceptions" || Plan.isReadyForExceptions(level));
    const returning = suitable.find((theme) => slot === "again" || slotOf(theme) === slot);
    if (slot === "bid" && !returning) {
      // On every other day, a reader who is struggling gets an easy one, and one who is past the rule gets a hard one.
      const [isStruggling, isPastTheRule] = [scores.bid < 0 && stretch === 1, stretch === HARDEST];
      const change = isPastTheRule ? HARDEST : Number(!isStruggling);
      return { want: { kind: "bid", tiers: [isEvenDay ? change : 1] } };
    }
    if (slot !== "again" && slot !== "bid" && isStretch) return { want: { kind: slot, tiers: [stretch] } };
    if (returning) return onTheme(returning);

    const habits = HABITS.map(({ name }) => name).filter((name) => slot === "again" || slotOf(name) === slot);
    const weakest = habits.reduce((worst, name) => (scores[name] < scores[worst] ? name : worst));
    if (level < BEYOND_HABITS || scores[weakest] < 0) return onTheme(weakest);
    if (slot === "again") return onTheme(isEvenDay ? "counting" : "exceptions");
    return { want: { kind: slot, tiers: [stretch - 1] } };
  },
};
