import { Habits } from "./habits/habits.js";

/** @type {Record<string, { title: string, address: string }>} */
const BIDDING = {
  sizing: { title: "The rule of nine", address: "winning-hands.html#rule-of-nine" },
  seat: { title: "Bidding by seat", address: "winning-hands.html#seat" },
  competing: { title: "Competing for the bid", address: "winning-hands.html#competing" },
  "two-marks": { title: "When to bid two marks", address: "winning-hands.html#two-marks" },
  budget: { title: "The loss budget", address: "odds.html#budget" },
  "follow-me": { title: "Follow me", address: "harder-bids.html#follow-me" },
  plunge: { title: "Splash and Plunge", address: "variants.html#splash-and-plunge" },
  sevens: { title: "Sevens", address: "variants.html#sevens" },
  "nel-o": { title: "Bidding Nel-O", address: "variants.html#nel-o-hand" },
};

/** Where the book teaches what a mistake needed. A test holds these addresses to the book. */
export const Readings = {
  BIDDING,

  /** @param {string} topic the name of a habit, or of a kind of mistake in bidding */
  on(topic) {
    const habit = Habits.named(topic);
    return habit ? { title: habit.title, address: Habits.address(habit) } : BIDDING[topic];
  },
};
