import { RULES } from "../data/rules.js";
import { Margins } from "../engine/margins.js";
import { Tiles } from "../game/tiles.js";
import { Tricks } from "../game/tricks.js";
import { Words } from "../game/words.js";
import { Choices } from "./choices.js";
import { Summary } from "./summary.js";

/** @import { Deal } from "../game/deal.js" */
/** @import { Grade } from "./grader.js" */

/** A hand is lucky or unlucky if it went against odds as long as these. */
const LONG_ODDS = 0.25;
/** A hand has turned where the winners' chance rose by at least this much. */
const SWING = 0.2;

/** A hand in two or three sentences: how it ended, where it turned, and what the reader had to do with that. */
export const Story = {
  /** @param {Deal} deal @param {Grade[]} grades of every turn, in order @returns {string[]} */
  of: (deal, grades) => [Story.outcome(deal), Story.turningPoint(deal, grades), yourPart(deal, grades)].filter(Boolean),

  /** @param {Deal} deal */
  outcome(deal) {
    const { bid, bidder, call } = deal;
    if (deal.phase === "passed") return "All four passed.";
    if (!bid || deal.phase === "bidding") return "The record stops in the auction.";
    const opening = `${RULES.seats[bidder]} bid ${deal.spoken}`;
    const outcome = call ? deal.position().outcome : "open";
    if (outcome === "open") return `${opening}, and the record stops before it is made or set.`;
    const wasSet = bidder === 0 ? "were set" : "was set";
    return `${Words.midSentence(opening)} and ${outcome === "made" ? "made it" : wasSet}.`;
  },

  /** The winners' trick at which the odds swung most, or else their biggest. @param {Deal} deal @param {Grade[]} grades */
  turningPoint(deal, grades) {
    if (!deal.terms || !deal.isDecided) return "";
    const { call, bidder } = deal.terms;
    const tricks = decidingTricks(deal);
    const isMade = deal.position().outcome === "made";
    const isForEveryTrick = call.goals[deal.bid][1] === 1;
    if (isForEveryTrick && isMade) {
      return call.aim === "lose_all" ? "The bidder lost all seven tricks." : "The bidders took all seven tricks.";
    }
    const winners = isMade ? bidder % 2 : 1 - (bidder % 2);
    const theirs = isForEveryTrick ? tricks.slice(-1) : tricks.filter(({ winner }) => winner % 2 === winners);
    const swung = isForEveryTrick ? theirs : swingingTricks(deal, grades, theirs);
    const candidates = swung.length ? swung : theirs;
    const { number, tiles, winner } = candidates.reduce((most, one) => (one.points > most.points ? one : most));
    const best = tiles[Tricks.winner(call, tiles)];
    const who = winner === 0 ? "your" : `${RULES.seats[winner]}’s`;
    const verb = Tiles.has(call.trumps, best) && !Tiles.has(call.trumps, tiles[0]) ? "trumped in and took" : "took";
    const prize = isForEveryTrick ? "it" : prizeIn(tiles, best);
    const isWon = deal.marks[0] > 0;
    const wereEverBehind = grades.some(({ step, chance }) => step !== "bid" && chance > 0.5 !== isWon);
    let opening = wereEverBehind ? "It turned at" : "It was settled at";
    if (!swung.length) opening = "The winners gained most at";
    return `${opening} trick ${number}, when ${who} ${Tiles.name(best)} ${verb} ${prize}.`;
  },
};

/** The odds are known at each of the reader's turns, so a swing lies in that trick or the next.
 * @template {{ number: number }} T @param {Deal} deal @param {Grade[]} grades @param {T[]} tricks the winners' */
function swingingTricks(deal, grades, tricks) {
  const isWon = deal.marks[0] > 0;
  const turns = grades.filter(({ step }) => typeof step === "number");
  const chances = [...turns.map(({ chance }) => (isWon ? chance : 1 - chance)), 1];
  const swings = turns.map((_, at) => ({
    rise: chances[at + 1] - chances[at],
    within: tricks.filter(({ number }) => number === at + 1 || number === at + 2),
  }));
  const telling = swings.filter(({ rise, within }) => rise >= SWING && within.length > 0);
  return telling.sort((a, b) => b.rise - a.rise).at(0)?.within ?? [];
}

/** @param {Tile[]} tiles @param {Tile} best */
function prizeIn(tiles, best) {
  const caught = tiles.filter((tile) => tile !== best && RULES.tiles[tile].count > 0);
  const points = Words.counted(Tricks.points(tiles), "point");
  return caught.length ? `the ${Tiles.listed(caught)}, for ${points}` : points;
}

/** Each trick as far as the one that made or set the bid. @param {Deal} deal */
function decidingTricks(deal) {
  const { call, tricks } = deal.position();
  const deciding = [];
  for (const [at, { tiles }] of tricks.entries()) {
    const { turn: winner, outcome } = deal.position((at + 1) * tiles.length);
    deciding.push({ number: at + 1, tiles, winner, points: Tricks.points(tiles, call) });
    if (outcome !== "open") break;
  }
  return deciding;
}

/** "leading the 6-2 at trick 2". @param {Deal} deal @param {Grade} grade */
function deed(deal, { step, chosen }) {
  if (typeof step !== "number") return Summary.naming(step, chosen);
  const verb = deal.position(step).table.length ? "playing" : "leading";
  return `${verb} the ${chosen} at ${Summary.place(deal, step).toLowerCase()}`;
}

/** @param {Deal} deal @param {Grade[]} grades */
function yourPart(deal, grades) {
  const mistakes = Summary.mistakes(grades);
  const reprieve = deal.marks[0] > 0 ? ", but you got away with it" : "";
  if (mistakes.length > 1)
    return `The costliest of your ${mistakes.length} mistakes was ${deed(deal, mistakes[0])}${reprieve}.`;
  if (mistakes.length === 1) return `Your one mistake was ${deed(deal, mistakes[0])}${reprieve}.`;
  if (!Choices.steps(deal).length) return "You had no choice to make.";
  const best = Summary.bestPlay(grades);
  const praise = deal.marks[1] > 0 ? "gave you your best chance" : "was a good play";
  if (best?.credit?.isBeginners) return `You made no mistake, and ${deed(deal, best)} ${praise}.`;
  return `You made no mistake${luck(deal, grades)}.`;
}

/** Whether a hand with no mistake in it went against the odds, as the end of a sentence. @param {Deal} deal @param {Grade[]} grades */
function luck(deal, grades) {
  const chances = grades.filter(({ step }) => step !== "bid").map(Summary.chanceAfter);
  if (!deal.isDecided || !chances.length) return "";
  const isWon = deal.marks[0] > 0;
  if (isWon) return Math.min(...chances) <= LONG_ODDS ? ", and the tiles fell kindly for you" : "";
  const best = Math.max(...chances);
  if (best >= 1 - LONG_ODDS)
    return `, and were unlucky: your side stood to win ${Margins.inHundred(best)} hands in 100`;
  return best < 0.5 ? ", and the odds were against your side all the way" : "";
}
