import { expectSound, Game } from "./game.js";

/** @import { Scoring } from "../game/scorecard.js" */

/** Each side's wins. @param {{ winners: number | null }[]} contests */
export const winsIn = (contests) => [0, 1].map((side) => contests.filter(({ winners }) => winners === side).length);

/** The games that two teams play against each other at one sitting. A casual night is one match with no length. */
export class TeamMatch {
  /** @param {number[]} teams each side's place among the night's teams */
  constructor(teams) {
    this.teams = teams;
    this.games = [new Game()];
    /** The games that it is meant to take, or 0 for as many as the teams like. */
    this.bestOf = 0;
    /** Whether marks past the winning score count. */
    this.everyMark = false;
    /** Whether it has been stopped, so that it stands as it is. */
    this.isEnded = false;
  }

  /** @param {any} saved */
  static read({ teams, games, bestOf, everyMark, isEnded }) {
    expectSound(teams.length === 2 && games.length > 0);
    return Object.assign(new TeamMatch(teams), {
      games: games.map(Game.read),
      bestOf: [3, 5].includes(bestOf) ? bestOf : 0,
      everyMark: everyMark === true,
      isEnded: isEnded === true,
    });
  }

  get lastGame() {
    return this.games[this.games.length - 1];
  }

  get hasBegun() {
    return this.games.some(({ hands }) => hands.length > 0);
  }

  get standings() {
    return this.games.map((game) => game.standing(this.everyMark));
  }

  get gamesWon() {
    return winsIn(this.standings);
  }

  /** The first side to win most of its games, or else the side ahead when it was stopped. @returns {number | null} */
  get winners() {
    if (!this.bestOf) return null;
    const won = [0, 0];
    for (const { winners } of this.standings) {
      if (winners !== null && ++won[winners] > this.bestOf / 2) return winners;
    }
    return this.isEnded && won[0] !== won[1] ? Number(won[1] > won[0]) : null;
  }

  /** What each side scored in the finished games, or nothing if none was scored that way.
   * @param {Scoring} scoring @returns {number[] | null} */
  scored(scoring) {
    const finished = this.standings.filter(({ winners }, at) => winners !== null && this.games[at].scoring === scoring);
    if (!finished.length) return null;
    return [0, 1].map((side) => finished.reduce((sum, { totals }) => sum + totals[side], 0));
  }

  addGame() {
    this.games.push(new Game());
    this.isEnded = false;
  }

  end() {
    if (this.games.length > 1 && !this.lastGame.hands.length) this.games.pop();
    this.isEnded = true;
  }
}
