import { TRAINING } from "../data/training.js";

const { themes } = TRAINING;

/** The themes of the path. */
export const Themes = {
  /** A name from a later edition is taken for an exception. @param {string} name */
  named: (name) =>
    themes.find((theme) => theme.name === name) ?? themes.filter((theme) => theme.name === "exceptions")[0],

  /** @param {string} drill @param {string} habit if the question is on one */
  ofDrill: (drill, habit) => (habit ? Themes.named(habit) : themes.find((theme) => drill && theme.drill === drill)),

  /** Its passage in the book. The path has a link only if this edition has the page. @param {string} [name] */
  reading: (name) => document.querySelector(`[data-theme="${name}"] .read`)?.getAttribute("href") ?? "",
};
