import { atTable } from "./at-table.js";
import { Excerpts } from "./excerpts.js";
import { Meanings } from "./meanings.js";
import { ASKS_FOR_A_FIGURE, oddsAskedIn } from "./odds.js";
import { Stems } from "./stems.js";

/**
 * @import { Index, Indexed } from "../data/index.js"
 * @import { HouseRules } from "../game/house-rules.js"
 * @import { Excerpt } from "./excerpts.js"
 * @typedef {{ meanings: [string, number][], rarity: number }} Word one that was typed
 */

const MOST = 8;
/** What a word counts for, by where a section has it. */
const IN_TITLE = 1;
const IN_EXCERPT = 0.9;
const IN_ASKED = 0.75;
const ELSEWHERE = 0.25;
/** What is added for a question's words standing in its own order, and for a title that says nothing else. */
const IN_ORDER = 0.5;
const WHOLE_TITLE = 1.2;
/** What a section gains when one of its phrasings is the very question, and the share of that owed to word order. */
const SAME_QUESTION = 2.5;
const BY_ORDER = 0.3;
/** An excerpt reads best from the top of its section, or else of its paragraph. */
const FROM_TOP = 1.15;
const FROM_PARAGRAPH = 1.04;
/** Most questions are about the rules, so the pages that state them come before those that discuss play. */
const RULES_PAGES = ["questions.html", "glossary.html", "tutorial.html", "index.html"];
const ASKS_ADVICE = /\b(should|best|good|strategy|tips?)\b/i;
const ASKS_MEANING = /^\W*what(['’]?s| is| are)\b|\bmean(s|ing)?\b/i;

class Section {
  /** @param {Indexed} entry @param {string} url @param {string} label */
  constructor({ title, anchor, opening, see, rest, asked = [] }, url, label) {
    this.title = title;
    this.opening = opening;
    this.see = see;
    this.url = url;
    this.label = label;
    this.address = anchor ? `${url}#${anchor}` : url;
    this.isTerm = url === "glossary.html";
    this.text = `${opening}\n${rest}`;
    this.heading = Excerpts.whole(title);
    this.names = (this.isTerm ? title.split(",") : [title]).map(Stems.of);
    this.phrasings = [this.heading, ...asked.map((phrasing) => Excerpts.whole(phrasing))];
    this.askedStems = new Set(asked.flatMap(Stems.of));
    this.stems = new Set([...Stems.of(`${title} ${this.text}`), ...this.askedStems]);
    /** @type {Excerpt[] | null} */
    this.cut = null;
  }

  /** Cut when first wanted, so that the note on a term need not wait for them. */
  get excerpts() {
    this.cut ??= Excerpts.of(this.text);
    return this.cut;
  }
}

/** How likely a section is to be wanted, from the kind of question alone. @param {Section} section @param {string} query */
function prior({ url, title, isTerm, excerpts }, query) {
  const kind = RULES_PAGES.includes(url) || ASKS_ADVICE.test(query) ? 1 : 0.65;
  const isWrittenForIt = title.endsWith("?") || (isTerm && ASKS_MEANING.test(query));
  // A whole sentence that mentions a term seldom wants it defined.
  const isBeside = isTerm && !isWrittenForIt && Stems.all(query).length > 3;
  let fit = 1;
  if (isWrittenForIt) fit = 1.15;
  else if (isBeside) fit = 0.7;
  const hasWords = excerpts[0].text !== "";
  return kind * fit * (hasWords ? 1 : 0.4);
}

/** @param {Word} word @param {Set<string>} stems */
const strength = ({ meanings }, stems) =>
  Math.max(0, ...meanings.map(([stem, weight]) => (stems.has(stem) ? weight : 0)));

/** @param {Word[]} words @param {string} stem */
const isAmong = (words, stem) => words.some(({ meanings }) => meanings.some(([meant]) => meant === stem));

/** From 0 to 1: how nearly a phrasing says what was typed, and no more. Its pairs tell "who bids" from "can I bid".
 * @param {Excerpt} phrasing @param {Word[]} words @param {string[]} pairs */
function likeness(phrasing, words, pairs) {
  const whole = words.reduce((sum, { rarity }) => sum + rarity, 0);
  const found = words.reduce((sum, word) => sum + word.rarity * strength(word, phrasing.stems), 0);
  const fit = [...phrasing.stems].filter((stem) => isAmong(words, stem)).length / (phrasing.stems.size || 1);
  const inOrder = pairs.filter((pair) => phrasing.pairs.has(pair)).length / (pairs.length || 1);
  return (found / whole) * Math.sqrt(fit) * (1 - BY_ORDER + BY_ORDER * inOrder);
}

/** Ranks the book's sections by how well the words that each would show answer a question. Rare words weigh more. */
export class Search {
  /** @param {Index} index @param {HouseRules} rules those of the reader's table */
  constructor(index, rules) {
    this.rules = rules;
    this.counter = index.find(({ counts }) => counts);
    this.sections = index
      .flatMap(({ url, label, entries }) => entries.map((entry) => new Section(atTable(entry, rules), url, label)))
      .filter(({ title }) => title); // a section for other tables is left without one
    const terms = this.sections.filter(({ isTerm }) => isTerm);
    this.meanings = new Meanings(
      new Set(this.sections.flatMap(({ stems }) => [...stems])),
      terms.map(({ names }) => names.filter((name) => name.length === 1).flat()),
    );
  }

  /** Best first. @param {string} query */
  find(query) {
    return [...this.counted(query), ...this.ranked(query)].slice(0, MOST);
  }

  /** The figure that was asked for, if the book has the counter for it to lead to. @param {string} query */
  counted(query) {
    const odds = oddsAskedIn(query);
    if (!this.counter) return [];
    const { url, label } = this.counter;
    if (!odds) {
      const gist = "Build the question by tapping its parts, and the page counts every deal that fits.";
      return ASKS_FOR_A_FIGURE.test(query) ? [{ title: "Count it", label, address: `${url}#chance_tool`, gist }] : [];
    }
    return [
      { title: odds.title, label, address: `${url}#chance=${odds.question.replaceAll(" ", "+")}`, gist: odds.gist },
    ];
  }

  /** @param {string} query */
  ranked(query) {
    const words = this.words(query);
    const pairs = Stems.pairs(query);
    return this.sections
      .filter(({ stems }) => words.some((word) => strength(word, stems)))
      .map((section) => {
        const scores = section.excerpts.map((excerpt) => Search.score(section, excerpt, words, pairs));
        const best = Math.max(...scores);
        const closest = Math.max(...section.phrasings.map((phrasing) => likeness(phrasing, words, pairs)));
        const score = (best + SAME_QUESTION * closest ** 2) * prior(section, query);
        return { section, gist: section.excerpts[scores.indexOf(best)].text, score };
      })
      .sort((a, b) => b.score - a.score)
      .slice(0, MOST)
      .map(({ section: { title, label, address }, gist }) => ({ title, label, address, gist }));
  }

  /** @param {string} address */
  at(address) {
    return this.sections.find((section) => section.address === address);
  }

  /** @param {string} query @returns {Word[]} */
  words(query) {
    return [...new Set(Stems.of(query))].map((stem, index, { length }) => {
      const word = { meanings: [...this.meanings.of(stem, index === length - 1)], rarity: 0 };
      const found = this.sections.filter(({ stems }) => strength(word, stems)).length;
      return { ...word, rarity: found && Math.log(1 + this.sections.length / found) ** 0.6 };
    });
  }

  /** @param {Section} section @param {Excerpt} excerpt @param {Word[]} words @param {string[]} pairs */
  static score({ heading, names, stems, askedStems, excerpts }, excerpt, words, pairs) {
    let found = 0;
    let whole = 0;
    for (const word of words) {
      const places = [
        IN_TITLE * strength(word, heading.stems),
        IN_EXCERPT * strength(word, excerpt.stems),
        IN_ASKED * strength(word, askedStems),
        ELSEWHERE * strength(word, stems),
      ];
      found += word.rarity * Math.max(...places);
      whole += word.rarity;
    }
    const fit = Math.max(
      ...names.map((name) => name.filter((stem) => isAmong(words, stem)).length / (name.length || 1)),
    );
    const inOrder = pairs.filter((pair) => heading.pairs.has(pair) || excerpt.pairs.has(pair)).length;
    let start = 1;
    if (excerpt === excerpts[0]) start = FROM_TOP;
    else if (excerpt.startsParagraph) start = FROM_PARAGRAPH;
    const coverage = (found / whole) ** 2; // squared, so that having all the words outweighs a good title with half
    const forTitle = 1 + WHOLE_TITLE * fit ** 2;
    const forOrder = 1 + (IN_ORDER * inOrder) / (pairs.length || 1);
    return coverage * forTitle * forOrder * start;
  }
}
