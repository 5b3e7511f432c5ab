import { RULES } from "../data/rules.js";
import { callNamed } from "./calls.js";
import { Refusal } from "./refusal.js";
import { Tiles } from "./tiles.js";
import { Words } from "./words.js";

/** Reads what people type, with the patterns of notation.py. */
export const Notation = {
  /** @param {string} text @returns {Tile[]} */
  tiles(text) {
    const tidy = Notation.tidy(text);
    const filler = Notation.pattern("filler", "y");
    const pair = Notation.pattern("tile", "y");
    /** @type {Tile[]} */
    const tiles = [];
    while (filler.test(tidy) && filler.lastIndex < tidy.length) {
      const start = filler.lastIndex;
      pair.lastIndex = start;
      const match = pair.exec(tidy);
      if (!match) throw new Refusal(Words.say("not_a_tile", { text: Notation.wordAt(tidy, start, start) }));
      const ends = match
        .slice(1)
        .filter(Boolean)
        .map((end) => RULES.notation.ends[end.toLowerCase()] ?? Number(end));
      if (Math.max(...ends) > 6) {
        throw new Refusal(Words.say("too_many_pips", { text: Notation.wordAt(tidy, start, pair.lastIndex) }));
      }
      const tile = Tiles.of(Math.max(...ends), Math.min(...ends));
      if (tiles.includes(tile)) throw new Refusal(Words.say("repeated", { tile: Tiles.name(tile) }));
      tiles.push(tile);
      filler.lastIndex = pair.lastIndex;
    }
    return tiles;
  },

  /** @param {string} text @returns {Call} */
  call: (text) => Notation.named(text, RULES.notation.calls, "not_a_call"),

  /** One of the nine calls, or a special contract. @param {string} text @returns {Call} */
  contract: (text) => Notation.named(text, { ...RULES.notation.calls, ...RULES.notation.specials }, "not_a_contract"),

  /** @param {string} text @param {Record<string, string>} words @param {string} refusal @returns {Call} */
  named(text, words, refusal) {
    const tidy = Notation.tidy(text);
    const word = tidy.replace(Notation.pattern("call_filler", "g"), "").toLowerCase();
    if (!Object.keys(words).includes(word)) throw new Refusal(Words.say(refusal, { text: tidy }));
    return callNamed(words[word]);
  },

  /** A bid as links write it. Nothing, or a pass, is 0. @param {string} text */
  bid(text) {
    if (text === "" || text === "pass") return 0;
    if (!Object.keys(RULES.bids).includes(text)) throw new Refusal(Words.say("not_a_bid", { text }));
    return Number(text);
  },

  /** A seat by number or name. @param {string} text @returns {Seat} */
  seat(text) {
    const seat = RULES.seats.findIndex((name, at) => text === String(at) || text.toLowerCase() === name.toLowerCase());
    if (seat < 0) throw new Refusal(Words.say("not_a_seat", { text }));
    return seat;
  },

  /** @param {Tile[]} tiles */
  write: (tiles) => tiles.map(Tiles.name).join(","),

  /** @param {string} what @param {number | string} wanted @param {Tile[]} tiles */
  wrongNumber: (what, wanted, tiles) => new Refusal(Words.say("wrong_number", { what, wanted, given: tiles.length })),

  /** @param {string} text @returns {string} */
  tidy(text) {
    const limit = RULES.notation.maxLength;
    if (text.length > limit) throw new Refusal(Words.say("too_long", { limit }));
    return text
      .normalize("NFKC")
      .replace(Notation.pattern("space", "g"), " ")
      .replace(Notation.pattern("dash", "g"), "-")
      .replace(/^ +| +$/g, "");
  },

  /** @param {string} name @param {string} flag */
  pattern: (name, flag) => new RegExp(RULES.notation.patterns[name], `i${flag}`),

  /** Part of a text, widened to whole words. @param {string} text @param {number} start @param {number} end */
  wordAt(text, start, end) {
    const before = text.slice(0, start).split(/[ ,;]/).pop();
    const [after] = text.slice(end).split(/[ ,;]/);
    return before + text.slice(start, end) + after;
  },
};
