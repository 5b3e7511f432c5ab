import { HOUSE } from "../data/house.js";

const QUESTIONS = Object.entries(HOUSE.questions);

/** One table's house rules, as in house.py. The auction, the score, links and pages all take this one value. */
export class HouseRules {
  /** Unknown questions and answers are dropped, and those not given are the standard ones.
   * @param {Record<string, unknown>} given @param {{ table?: string, words?: string }} own its name and its own lines */
  constructor(given = {}, { table = "", words = "" } = {}) {
    this.table = table;
    /** @type {Answers} */
    this.answers = {};
    for (const [key, { answers, standard }] of QUESTIONS) {
      const value = HouseRules.inOrder(String(given[key]));
      this.answers[key] = Object.keys(answers).includes(value) ? value : standard;
    }
    this.words = words;
  }

  /** Several answers joined by "or" have one value, in whatever order they are given. @param {string} value */
  static inOrder(value) {
    return [...new Set(value.split("-or-"))].sort().join("-or-");
  }

  /** @param {Answers} answers */
  with(answers) {
    return new HouseRules({ ...this.answers, ...answers }, this);
  }

  /** Whether another answer leaves this question without meaning. @param {string} key @returns {boolean} */
  isMoot(key) {
    const { detailOf } = HOUSE.questions[key];
    if (!detailOf) return false;
    const [parent, mootAt] = detailOf;
    return this.value(parent) === mootAt;
  }

  /** @param {string} key */
  value(key) {
    return this.isMoot(key) ? HOUSE.questions[key].standard : this.answers[key];
  }

  /** @param {string} key @returns {import("../data/house.js").HouseAnswer | undefined} */
  answer(key) {
    return HOUSE.questions[key].answers[this.value(key)];
  }

  /** Whether the table gives all of some answers. @param {string} choices as in "scoring=points nel-o=no" */
  meets(choices) {
    return choices.split(" ").every((choice) => {
      const [key, value] = choice.split("=");
      const given = this.value(key);
      if (value === "played") return given !== "no" && given !== "";
      return [given, ...given.split("-or-")].includes(value);
    });
  }

  /** The answers that are not the standard ones. @returns {Answers} */
  get unusual() {
    const changed = QUESTIONS.filter(([key, { standard }]) => this.value(key) !== standard);
    return Object.fromEntries(changed.map(([key]) => [key, this.value(key)]));
  }

  /** Those of them that travel in a deal's link, so that it means the same to anyone. @returns {Answers} */
  get inDeal() {
    return Object.fromEntries(Object.entries(this.unusual).filter(([key]) => HOUSE.questions[key].isInDeal));
  }

  /** Whether the shaker must bid after three passes. */
  get isForced() {
    return this.answers["all-pass"] === "forced-bid";
  }

  /** @param {boolean} isForced */
  forcing(isForced) {
    return this.with({ "all-pass": isForced ? "forced-bid" : "shake-again" });
  }

  get scoring() {
    return /** @type {"marks" | "points"} */ (this.answers.scoring);
  }

  /** The marks, or the points, that win a game. */
  get goal() {
    return this.scoring === "points" ? HOUSE.pointsInGame : Number(this.answers["marks-to-win"]);
  }

  /** How far ahead the winners must be. */
  get lead() {
    return Number(this.value("win-by"));
  }

  /** The names of the usual calls that the table does not play. */
  get barred() {
    return QUESTIONS.flatMap(([key]) => this.answer(key)?.bars ?? []);
  }

  /** The names of the special contracts that the table plays. */
  get contracts() {
    return QUESTIONS.flatMap(([key]) => this.answer(key)?.contracts ?? []);
  }

  /** Splash and Plunge, where they are played. */
  get onDoubles() {
    return QUESTIONS.flatMap(([key]) => {
      const { marks = 0, doubles = 0 } = this.answer(key) ?? {};
      return marks ? [{ special: key, marks, doubles }] : [];
    });
  }

  /** A link that names a special contract need not also say that the table plays it.
   * @param {string} contract @param {string[]} bids as a link writes them */
  allowing(contract, bids) {
    /** @type {Answers} */
    const implied = {};
    for (const [key, { answers, usual, standard }] of QUESTIONS) {
      const fits = Object.keys(answers).filter((value) => answers[value].contracts?.includes(contract));
      if (bids.includes(key)) {
        if (this.value(key) === standard) implied[key] = usual;
      } else if (fits.length && !fits.includes(this.value(key))) {
        implied[key] = fits[0];
      }
    }
    return this.with(implied);
  }

  /** The table's rule on one question, or what it adds to the standard game on several. @param {...string} keys */
  says(...keys) {
    if (keys[0] === "words") return this.words.trim();
    const rules = [];
    for (const [key, { detailOf, standard }] of QUESTIONS) {
      const isAsked = keys.includes(key) || keys.includes(detailOf?.[0] ?? "");
      if (!isAsked || this.isMoot(key)) continue;
      if (keys.length === 1 || this.value(key) !== standard) rules.push(this.answer(key)?.rule);
    }
    return rules.filter(Boolean).join(" ");
  }
}
