import { Game } from "./game.js";
import { Night } from "./night.js";
import { TeamMatch } from "./team-match.js";

// Format 1 kept a flat list of games. Those of a finished match carried `terms`, and the rest took the night's own.

/** @param {any} terms */
const termsOf = ({ teams, bestOf, everyMark }) => ({
  teams: [String(teams[0]), String(teams[1])],
  bestOf: bestOf ?? 0,
  everyMark: everyMark === true,
});

/** @param {any} data of format 1 */
function nightOf({ players, firstShaker, wanted, touched, games, ...own }) {
  const night = Object.assign(new Night(), { players, firstShaker, wanted, touched, teams: [], matches: [] });
  /** Each side's names, and their places among the teams. @type {Map<string, number>[]} */
  const known = [new Map(), new Map()];
  let playedUnder = "";
  /** @param {ReturnType<typeof termsOf>} terms */
  const startMatch = (terms) => {
    const teams = terms.teams.map((name, side) => {
      if (!known[side].has(name)) known[side].set(name, night.teams.push(name) - 1);
      return Number(known[side].get(name));
    });
    if (night.matches.length) night.latest.isEnded = true;
    night.matches.push(Object.assign(new TeamMatch(teams), { bestOf: terms.bestOf, everyMark: terms.everyMark }));
    playedUnder = JSON.stringify(terms);
  };
  for (const game of games) {
    const terms = termsOf(game.terms ?? own);
    if (JSON.stringify(terms) !== playedUnder || night.latest.winners !== null) startMatch(terms);
    else night.latest.addGame();
    night.latest.games.splice(-1, 1, Game.read(game));
  }
  // Names and settings may have been given for a match that had not begun.
  const isLastGameOver = night.latest.standings.at(-1)?.winners !== null;
  if (isLastGameOver && JSON.stringify(termsOf(own)) !== playedUnder) startMatch(termsOf(own));
  return night;
}

/** A damaged step is left as it is, for Undo to refuse when it gets there. @param {any} step */
function upgradedStep(step) {
  try {
    return { ...step, data: nightOf(step.data) };
  } catch {
    return step;
  }
}

/** Brings a stored night up to format 2, with every step of its Undo and Redo. @param {any} stored */
export function upgradeNight(stored) {
  if (stored.format !== 1) return stored;
  const { data } = stored;
  /** Version 1.0 kept unnamed steps of its own, in `past`. @param {string} games */
  const pastStep = (games) => ({ name: "an earlier change", data: { ...data, games: JSON.parse(games) } });
  const { undo = (data.past ?? []).map(pastStep), redo = [] } = stored;
  return { format: 2, data: nightOf(data), undo: undo.map(upgradedStep), redo: redo.map(upgradedStep) };
}
