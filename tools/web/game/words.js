import { RULES } from "../data/rules.js";

/** Fills in the sentences that the build shares with Python. */
export const Words = {
  /** Adds the second comma to a name such as "Nel-O, doubles high", for the middle of a sentence. @param {string} name */
  midSentence: (name) => (name.includes(",") ? `${name},` : name),

  /** @param {string} sentence @param {Record<string, unknown>} words */
  fill: (sentence, words) => sentence.replace(/\{(\w+)\}/g, (_, key) => String(words[key])),

  /** @param {string} phrase @param {Record<string, unknown>} words @returns {string} */
  say: (phrase, words = {}) => Words.fill(RULES.phrases[phrase], words),

  /** @param {string[]} items */
  listed(items, joint = "and") {
    const last = items[items.length - 1] ?? "";
    return items.length > 1 ? `${items.slice(0, -1).join(", ")} ${joint} ${last}` : last;
  },

  /** @param {number} number @param {string} noun */
  counted: (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`,

  /** A long message keeps only its start and its end, since it may quote all that a reader typed. @param {string} text */
  clipped: (text) => (text.length > 240 ? `${text.slice(0, 80)}…${text.slice(-120)}` : text),

  /** @param {string} text */
  capital: (text) => text.charAt(0).toUpperCase() + text.slice(1),

  /** "You win", but "Left wins". @param {Seat} seat @param {string} verb */
  does(seat, verb) {
    if (seat === 0) return `${RULES.seats[seat]} ${verb}`;
    return `${RULES.seats[seat]} ${verb}${verb.endsWith("s") ? "es" : "s"}`;
  },

  /** The labels of a trick: "Left led", "Partner" and so on. @param {Seat[]} order of play */
  players: (order) => order.map((seat, place) => (place === 0 ? `${RULES.seats[seat]} led` : RULES.seats[seat])),

  /** @param {number} bid 0 for a pass */
  bid: (bid) => (bid ? (RULES.bids[bid]?.name ?? String(bid)) : "pass"),
};
