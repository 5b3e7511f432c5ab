import { RULES } from "../data/rules.js";
import { Scorecard } from "../game/scorecard.js";
import { expectSound } from "./game.js";
import { TeamMatch } from "./team-match.js";

/** @import { HouseRules } from "../game/house-rules.js" */
/** @import { Game } from "./game.js" */

/** A game, with the match that it belongs to. @typedef {{ match: TeamMatch, game: Game }} Place */

/** @param {string} name */
const plainly = (name) => name.trim().toLowerCase();

/** A night has matches, a match has two teams and its games, and a game has its hands. */
export class Night {
  constructor() {
    /** Each team's name is kept once, so a correction reaches all of its games. */
    this.teams = ["", ""];
    this.matches = [new TeamMatch([0, 1])];
    /** In seat order from the scorekeeper, whose side is the first. */
    this.players = ["", "", "", ""];
    /** Who shook for the first hand of the night. */
    this.firstShaker = 0;
    /** The scoring chosen here, or nothing to follow the table's rules. */
    this.wanted = "";
    /** When a hand was last entered. */
    this.touched = 0;
  }

  /** @param {any} saved @returns {Night} */
  static read({ teams, matches, players, firstShaker, wanted, touched }) {
    expectSound(players.length === RULES.seats.length && Number.isInteger(firstShaker) && matches.length > 0);
    for (const match of matches) expectSound(match.teams.every((/** @type {number} */ team) => team in teams));
    return Object.assign(new Night(), {
      teams: teams.map(String),
      matches: matches.map(TeamMatch.read),
      players: players.map(String),
      firstShaker,
      wanted: Scorecard.SCORINGS.includes(wanted) ? wanted : "",
      touched: Number(touched),
    });
  }

  get latest() {
    return this.matches[this.matches.length - 1];
  }

  /** Every game in order. @returns {Place[]} */
  get places() {
    return this.matches.flatMap((match) => match.games.map((game) => ({ match, game })));
  }

  /** @returns {Seat} */
  get shaker() {
    return this.places.reduce((seat, { game }) => seat + game.hands.length, this.firstShaker) % RULES.seats.length;
  }

  /** What to call a match's two sides, which never go by the same name. @param {TeamMatch} match */
  names({ teams }) {
    const typed = teams.map((team) => this.teams[team].trim());
    const names = typed.map((name, side) => name || ["We", "They"][side]);
    if (plainly(names[0]) !== plainly(names[1])) return names;
    if (typed.every(Boolean)) return names.map((name, side) => `${name} ${side + 1}`);
    return typed.map((name, side) => name || ["Us", "Them"][side]);
  }

  /** The table's rules, with any scoring that was chosen here. @param {HouseRules} rules */
  due(rules) {
    return rules.with({ scoring: this.wanted || rules.scoring });
  }

  /** Ends the present match as it stands, and starts one of the same kind.
   * @param {string} ours @param {string} theirs a name from earlier tonight means the same team again */
  meet(ours, theirs) {
    const { latest } = this;
    const isSameSide = plainly(ours) === plainly(this.teams[latest.teams[0]]);
    const ourTeam = isSameSide ? latest.teams[0] : this.teamNamed(ours);
    const next = new TeamMatch([ourTeam, this.teamNamed(theirs, ourTeam)]);
    Object.assign(next, { bestOf: latest.bestOf, everyMark: latest.everyMark });
    if (latest.hasBegun) latest.end();
    else this.matches.pop();
    this.matches.push(next);
  }

  /** @param {string} name @param {number} [other] a team that it cannot be */
  teamNamed(name, other) {
    const met = this.teams.findIndex((known, team) => team !== other && plainly(known) === plainly(name));
    return plainly(name) && met >= 0 ? met : this.teams.push(name.trim()) - 1;
  }

  /** Clears the score, and keeps the people at the table and their kind of match. */
  startAgain() {
    const { teams, bestOf, everyMark } = this.latest;
    this.teams = teams.map((team) => this.teams[team]);
    this.matches = [Object.assign(new TeamMatch([0, 1]), { bestOf, everyMark })];
  }
}
