import { QUESTIONS } from "../data/questions.js";
import { RULES } from "../data/rules.js";
import { Notation } from "../game/notation.js";
import { Refusal } from "../game/refusal.js";
import { Tiles } from "../game/tiles.js";
import { Words } from "../game/words.js";

/**
 * @typedef {object} Clause someone holds from `least` to `most` of some tiles
 * @property {string} who
 * @property {number} least
 * @property {number} most
 * @property {Mask} tiles
 * @property {string} setName nothing, if the tiles were listed
 *
 * @typedef {{ asked: Clause[], given: Clause[] }} Asking
 */

const NUMBER_SUITS = RULES.suits.slice(0, RULES.doubles).map((suit) => QUESTIONS.sets[suit]);

/** @param {string} name */
const pattern = (name) => new RegExp(QUESTIONS.patterns[name], name === "spacing" ? "g" : "");

/** @param {string} cause @param {Record<string, unknown>} words */
export const refusalOf = (cause, words = {}) => new Refusal(Words.fill(QUESTIONS.refusals[cause], words));

/** @param {Record<string, string>} table @param {string} key */
const lookUp = (table, key) => (Object.keys(table).includes(key) ? table[key] : "");

/** @param {RegExpMatchArray} amount */
function boundsOf(amount) {
  const [exactly, least, most] = [amount[1], amount[2] || amount[3], amount[4] || amount[5]];
  const word = exactly || least || most || "0";
  const number = QUESTIONS.numbers[word] ?? Number(word);
  return { least: most ? 0 : number, most: least ? Math.max(number, Tiles.HAND) : number };
}

/** @param {string} text */
function listed(text) {
  try {
    return Tiles.mask(Notation.tiles(text));
  } catch (error) {
    throw error instanceof Refusal ? refusalOf("not_tiles", { text: error.message }) : error;
  }
}

/** @param {string} text @returns {Clause} */
function readClause(text) {
  const [, subject = "", holding = ""] = text.match(pattern("clause")) ?? [];
  const who = lookUp(QUESTIONS.subjects, subject);
  if (!who) throw refusalOf("no_subject", { text });
  const amount = holding.match(pattern("amount"));
  const bare = !amount && holding.match(pattern("bare_number"));
  if (bare) throw refusalOf("bare_number", { text: holding, number: bare[1] });
  const things = amount ? (amount[6] ?? "") : holding;
  if (["trump", "trumps"].includes(things)) throw refusalOf("trumps");
  if (things === "count" && amount?.slice(1, -1).some(Boolean)) throw refusalOf("count", { text: holding });
  const setName = lookUp(QUESTIONS.setWords, things.replace(pattern("spacing"), ""));
  const tiles = setName ? QUESTIONS.sets[setName] : listed(things);
  if (!setName && !tiles) throw refusalOf("no_tiles", { text });
  if (setName === Question.ONE_NUMBER && who !== Question.YOU) throw refusalOf("only_yours");
  if (amount) return { who, ...boundsOf(amount), tiles, setName };
  if (setName) throw refusalOf("no_amount", { text: setName });
  return { who, least: Tiles.size(tiles), most: Tiles.size(tiles), tiles, setName };
}

/** @param {Clause} clause */
function writeClause(clause) {
  const things = clause.setName || Tiles.list(clause.tiles).map(Tiles.name).join(" ");
  return [Question.opening(clause.who), Question.amount(clause), things].filter(Boolean).join(" ");
}

/** Reads and writes questions about a deal, as questions.py does. */
export const Question = {
  YOU: "you",
  EITHER_OPPONENT: "an opponent",
  ONE_NUMBER: "one number",

  /** @param {string} text @returns {Asking} */
  read(text) {
    const spaced = Notation.tidy(text).toLowerCase().replace(/\s+/g, " ");
    const plain = spaced.replace(/[?. ]+$/, "");
    const sides = plain.split(pattern("given")).map((side) => side.split(pattern("and")));
    if (sides.length > 2) throw refusalOf("given_twice");
    if (sides.some((side) => String(side) === "")) throw refusalOf("empty");
    const clauses = sides.flat().length;
    if (clauses > QUESTIONS.mostClauses) throw refusalOf("too_many", { clauses });
    const [asked, given = []] = sides.map((side) => side.map(readClause));
    return { asked, given };
  },

  /** @param {Asking} asking @returns {string} */
  write: ({ asked, given }) => [asked, given].map(Question.joined).filter(Boolean).join(" given "),

  /** @param {Clause[]} clauses @returns {string} */
  joined: (clauses) => clauses.map(writeClause).join(" and "),

  /** @param {string} who @returns {string} */
  opening: (who) => `${who} ${who === Question.YOU ? "have" : "has"}`,

  /** The tiles of a hand that a clause counts. @param {Clause} clause @param {Mask} hand @returns {Mask} */
  countedIn({ setName, tiles }, hand) {
    if (setName !== Question.ONE_NUMBER) return hand & tiles;
    const suits = NUMBER_SUITS.map((suit) => suit & hand);
    return suits.reduce((longest, suit) => (Tiles.size(suit) >= Tiles.size(longest) ? suit : longest));
  },

  /** Whether it lists tiles that are all held. @param {Clause} clause */
  isAll: ({ setName, least, most, tiles }) => !setName && least === most && least === Tiles.size(tiles),

  /** Such as "no" or "3 or more of". Listed tiles that are all held need none. @param {Clause} clause @returns {string} */
  amount(clause) {
    const { least, most, setName } = clause;
    const of = ["", Question.ONE_NUMBER].includes(setName) ? " of" : "";
    if (Question.isAll(clause)) return "";
    if (most === 0) return of ? "none of" : "no";
    if (least === most) return `exactly ${least}${of}`;
    return least ? `${least} or more${of}` : `${most} or fewer${of}`;
  },
};
