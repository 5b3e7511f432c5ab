import { Dom } from "../ui/dom.js";
import { Later } from "./later.js";

/**
 * Your turn in a played deal, from deal.py. Tiles are given by name.
 * @typedef {object} Turn
 * @property {string} call
 * @property {number[]} bids
 * @property {string[]} hand
 * @property {string[]} played
 * @property {string} special
 * @property {boolean} bidderLeads
 * @property {string} chosen what the book plays
 * @property {string} instead its obvious alternative, for the lab
 *
 * @typedef {(turn: Turn, tile: string, isLesson: boolean, signal: AbortSignal) => Promise<HTMLElement[]>} Compare
 */

/** Lets the reader play a tile where a deal says "Your turn". */
export const Turns = {
  /** @param {HTMLElement} moment @param {() => void} proceed */
  attach(moment, proceed) {
    if (!moment.dataset.yourTurn) return;
    /** @type {Turn} */
    const turn = JSON.parse(moment.dataset.yourTurn);
    const reply = Dom.find(".reply", moment);
    const isLesson = Boolean(moment.closest("#lessons_tool ~ *"));
    let thinking = new AbortController();
    /** @param {string} tile @param {HTMLElement} button */
    const play = async (tile, button) => {
      thinking.abort();
      thinking = new AbortController();
      const { signal } = thinking;
      for (const one of buttons) Dom.set(one, { "aria-pressed": (one === button && tile !== turn.chosen) || null });
      if (tile === turn.chosen) {
        Dom.fill(reply);
        return proceed();
      }
      Dom.fill(reply, Dom.make("p", "Trying it…"));
      /** @type {Promise<Compare>} */
      const coach = Later.load(...(Dom.find("main").dataset.coach ?? "").split(" "));
      const offline = () => Promise.reject(new Error("Comparing them needs a signal just now."));
      const said = await coach
        .then((compare) => compare(turn, tile, isLesson, signal), offline)
        .catch(({ message }) => [Dom.make("p", `The book plays the ${turn.chosen}. ${message}`)]);
      if (!signal.aborted) Dom.fill(reply, ...said).scrollIntoView({ block: "nearest" });
    };
    const buttons = Dom.all(".options > span", moment).map((label, at) => {
      const button = Dom.button(label.firstChild, () => play(turn.hand[at], button));
      label.replaceWith(Dom.set(button, { value: turn.hand[at] }));
      return button;
    });
  },
};
