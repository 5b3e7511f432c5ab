import { RULES } from "../data/rules.js";
import { HouseRules } from "../game/house-rules.js";
import { Refusal } from "../game/refusal.js";
import { Scorecard } from "../game/scorecard.js";
import { League } from "./league.js";

/** @import { Result, Scoring } from "../game/scorecard.js" */

/**
 * @typedef {Result & { contract: string }} Entered a hand, with the name of any special contract
 * @typedef {object} Scored a game
 * @property {Scoring} scoring
 * @property {(Entered | null)[]} hands null for one that all passed
 * @property {string} [marksToWin] if it is not the standard number
 * @property {number} [timeAfter] how many had been played when time was called
 * @property {Terms} [terms] those that it was played under, once the night's own have changed
 *
 * @typedef {{ teams: string[], bestOf?: number, everyMark?: true }} Terms what a match keeps as its own
 */

/** @param {unknown} isSound */
function expect(isSound) {
  if (!isSound) throw new Refusal("The saved score is damaged.");
}

/** @param {Scored} game */
const rulesOf = ({ scoring, marksToWin }) => new HouseRules({ scoring, "marks-to-win": marksToWin });

/** @param {any} saved @returns {Terms} */
function readTerms({ teams, bestOf, everyMark }) {
  expect(teams.length === 2);
  return {
    teams: teams.map(String),
    bestOf: [3, 5].find((games) => games === bestOf),
    everyMark: everyMark === true || undefined,
  };
}

/** @param {any} games @returns {Scored[]} */
function readGames(games) {
  for (const game of games) {
    const { scoring, hands, timeAfter = 0 } = game;
    expect(Number.isInteger(timeAfter) && timeAfter >= 0);
    if (game.terms) game.terms = readTerms(game.terms);
    if (timeAfter > hands.length) game.timeAfter = undefined; // a page of an earlier release has removed a hand
    expect(Scorecard.SCORINGS.includes(scoring));
    for (const { bidders, bid, made, taken, contract } of hands.filter(Boolean)) {
      expect([0, 1].includes(bidders) && Number.isInteger(bid) && bid in RULES.bids && typeof made === "boolean");
      expect(typeof contract === "string" && (taken === null || (taken >= 0 && taken <= RULES.mark)));
    }
  }
  expect(games.length);
  return games;
}

/** All of a night's games. Totals are never stored: they are worked out from the hands, so a correction carries through. */
export class Evening {
  constructor() {
    this.teams = ["", ""];
    /** In seat order from the scorekeeper, whose side is the first. */
    this.players = ["", "", "", ""];
    /** Who shook for the first hand of the night. */
    this.firstShaker = 0;
    /** The scoring chosen here, or nothing to follow the table's rules. */
    this.wanted = "";
    /** @type {Scored[]} */
    this.games = [{ scoring: "marks", hands: [] }];
    /** When a hand was last entered. */
    this.touched = 0;
    /** Whether marks past the winning score count. This and the next are stored only once chosen. @type {true | undefined} */
    this.everyMark = undefined;
    /** The most games in a match. @type {number | undefined} */
    this.bestOf = undefined;
  }

  /** @param {any} saved */
  static read({ players, firstShaker, wanted, games, touched, ...terms }) {
    expect(players.length === RULES.seats.length && Number.isInteger(firstShaker));
    return Object.assign(new Evening(), readTerms(terms), {
      players: players.map(String),
      firstShaker,
      wanted: Scorecard.SCORINGS.includes(wanted) ? wanted : "",
      games: readGames(games),
      touched: Number(touched),
    });
  }

  /** Version 1.0 kept unnamed steps of its own, in `past`. @param {any} stored */
  static upgrade(stored) {
    const { data } = stored;
    /** @param {string} games */
    const step = (games) => ({ name: "an earlier change", data: { ...data, games: JSON.parse(games) } });
    return { undo: (data.past ?? []).map(step), ...stored };
  }

  get game() {
    return this.games[this.games.length - 1];
  }

  get standing() {
    return this.standings[this.games.length - 1];
  }

  /** @param {Scored} game @returns {Terms} */
  termsOf(game) {
    return game.terms ?? { teams: this.teams, bestOf: this.bestOf, everyMark: this.everyMark };
  }

  /** Call this before the teams or the league's settings change, so that the change reaches no finished match. */
  closeMatches() {
    const last = this.matches[this.matches.length - 1];
    const closed = this.games.length - (last.winners === null ? last.games.length : 0);
    for (const game of this.games.slice(0, closed)) game.terms = readTerms(this.termsOf(game));
  }

  /** The night as far as one game, whose hands can then be shown and changed. @param {number} last */
  upTo(last) {
    return Object.assign(new Evening(), this, { games: this.games.slice(0, last + 1) });
  }

  /** Those that the present game is scored by. */
  get rules() {
    return rulesOf(this.game);
  }

  get standings() {
    return this.games.map((game) => League.standing(game, rulesOf(game), Boolean(this.termsOf(game).everyMark)));
  }

  get matches() {
    return League.matches(
      this.standings,
      this.games.map((game) => this.termsOf(game)),
    );
  }

  /** The one that holds the present game, if matches are played. */
  get match() {
    return this.termsOf(this.game).bestOf ? this.matches.at(-1) : undefined;
  }

  get gamesWon() {
    return League.wins(this.standings);
  }

  /** @returns {Seat} */
  get shaker() {
    return this.games.reduce((seat, { hands }) => seat + hands.length, this.firstShaker) % RULES.seats.length;
  }

  /** The two sides never go by the same name. @param {number} side */
  team(side, game = this.game) {
    const typed = this.termsOf(game).teams.map((name) => name.trim());
    const names = typed.map((name, at) => name || ["We", "They"][at]);
    if (names[0].toLowerCase() !== names[1].toLowerCase()) return names[side];
    return typed.every(Boolean) ? `${names[side]} ${side + 1}` : typed[side] || ["Us", "Them"][side];
  }

  /** The table's rules, with any scoring that was chosen here. @param {HouseRules} rules */
  due(rules) {
    return rules.with({ scoring: this.wanted || rules.scoring });
  }

  /** A game keeps the scoring and the goal that it began with. @param {HouseRules} rules */
  follow(rules) {
    const { scoring, unusual } = this.due(rules);
    if (!this.game.hands.length) Object.assign(this.game, { scoring, marksToWin: unusual["marks-to-win"] });
  }

  /** @param {number} index */
  removeHand(index) {
    const { game } = this;
    game.hands.splice(index, 1);
    if (game.timeAfter && index < game.timeAfter) game.timeAfter--;
    if (!game.hands.length) game.timeAfter = undefined;
  }

  addGame() {
    const isMatchOpen = this.matches.at(-1)?.winners === null;
    this.games.push({ scoring: "marks", hands: [], terms: isMatchOpen ? this.game.terms : undefined });
  }
}
