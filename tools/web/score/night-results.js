import { Scorecard } from "../game/scorecard.js";
import { Words } from "../game/words.js";
import { Dom } from "../ui/dom.js";
import { winsIn } from "./team-match.js";

/** @import { Game } from "./game.js" */
/** @import { TeamMatch } from "./team-match.js" */
/** @import { Night } from "./night.js" */

/**
 * @typedef {{ label: string, values: number[], winners?: number | null, game?: Game }} Line one value for each side
 * @typedef {{ title: string, names: string[], games: Line[], totals: Line[] }} Section a match, or the whole night
 */

/** Every game that has begun. @param {TeamMatch} match @returns {Line[]} */
const gameLines = ({ games, standings }) =>
  standings.flatMap(({ totals, winners, isOnTime }, at) => {
    const note = winners === null ? " (unfinished)" : isOnTime ? " (on time)" : "";
    return games[at].hands.length ? [{ label: `Game ${at + 1}${note}`, values: totals, winners, game: games[at] }] : [];
  });

/** @param {number[][]} pairs */
const summed = (pairs) => [0, 1].map((side) => pairs.reduce((sum, pair) => sum + pair[side], 0));

/** Only finished games count, and marks are never added to points. @param {TeamMatch[]} matches @returns {Line[]} */
function totalLines(matches) {
  const scored = Scorecard.SCORINGS.flatMap((scoring) => {
    const scores = matches.map((match) => match.scored(scoring)).filter((score) => score !== null);
    const [ours, theirs] = summed(scores);
    const lines = [
      { label: `${Words.capital(scoring)} for`, values: [ours, theirs] },
      { label: `${Words.capital(scoring)} against`, values: [theirs, ours] },
    ];
    return scores.length ? lines : [];
  });
  return [{ label: "Games won", values: summed(matches.map(({ gamesWon }) => gamesWon)) }, ...scored];
}

/** @param {TeamMatch} match @param {string[]} names */
function outcome({ bestOf, winners, isEnded }, names) {
  if (!bestOf) return "";
  if (winners !== null) return `, best of ${bestOf}: ${names[winners]} won`;
  return `, best of ${bestOf}${isEnded ? ": drawn" : ""}`;
}

/** @param {Night} night @param {TeamMatch[]} matches @returns {Section} */
function wholeNight(night, matches) {
  const names = ["Our side", "Others"].map((several, side) => {
    const isOneTeam = matches.every(({ teams }) => teams[side] === matches[0].teams[side]);
    return isOneTeam ? night.names(matches[0])[side] : several;
  });
  const won = matches.some(({ bestOf }) => bestOf) ? [{ label: "Matches won", values: winsIn(matches) }] : [];
  return { title: "The whole night", names, games: [], totals: [...won, ...totalLines(matches)] };
}

/** @param {Night} night @returns {Section[]} */
function sections(night) {
  const matches = night.matches.filter(({ hasBegun }) => hasBegun);
  const each = matches.map((match, at) => {
    const names = night.names(match);
    const isCasual = night.matches.length === 1 && !match.bestOf;
    const title = isCasual ? "Tonight’s games" : `Match ${at + 1}${outcome(match, names)}`;
    return { title, names, games: gameLines(match), totals: totalLines([match]) };
  });
  return matches.length > 1 ? [...each, wholeNight(night, matches)] : each;
}

/** @param {Line} line @param {string | HTMLElement} heading */
const row = ({ values, winners }, heading) =>
  Dom.make(
    "tr",
    Dom.set(Dom.make("th", heading), { scope: "row" }),
    ...values.map((value, side) => (side === winners ? Dom.make("td.won", `${value} ✓`) : Dom.make("td", `${value}`))),
  );

/** The night read back: as a table for each match, and as a message to send. */
export const NightResults = {
  /** @param {Night} night */
  hasResults: ({ places, latest }) => places.length > 1 || latest.isEnded || latest.gamesWon.some(Boolean),

  /** @param {Night} night @param {(place: number) => void} open an earlier game, to correct it @returns {HTMLElement[]} */
  tables(night, open) {
    const earlier = night.places.slice(0, -1);
    /** @param {Line} line */
    const gameRow = (line) => {
      const place = earlier.findIndex(({ game }) => game === line.game);
      const opener = Dom.button(line.label, () => open(place));
      return row(line, place < 0 ? line.label : Dom.set(opener, { title: "Change this game" }));
    };
    return sections(night).map(({ title, names, games, totals }) => {
      const headings = names.map((name) => Dom.set(Dom.make("th", name), { scope: "col" }));
      return Dom.make(
        "table",
        Dom.make("caption", title),
        Dom.make("thead", Dom.make("tr", Dom.make("td"), ...headings)),
        Dom.make("tbody", ...games.map(gameRow)),
        Dom.make("tfoot", ...totals.map((line) => row(line, line.label))),
      );
    });
  },

  /** @param {Night} night */
  message(night) {
    const day = new Date(night.touched || Date.now()).toLocaleDateString("en-US", { dateStyle: "medium" });
    const paragraphs = sections(night).map(({ title, names, games, totals }) => {
      /** @param {Line} line */
      const told = ({ label, values }) => `${label}: ${names[0]} ${values[0]}, ${names[1]} ${values[1]}`;
      return [title, ...[...games, ...totals].map(told)].join("\n");
    });
    return [`42 · ${day}`, ...paragraphs].join("\n\n");
  },
};
