import { RULES } from "../data/rules.js";
import { Margins } from "../engine/margins.js";
import { Notation } from "../game/notation.js";
import { Words } from "../game/words.js";

/** @import { Deal, Step } from "../game/deal.js" */
/** @import { Grade } from "./grader.js" */

const MOMENTS = 3;
/** A hand is lucky or unlucky if it went against odds as long as these. */
const LONG_ODDS = 0.25;
/** A good play is worth a mention if it saved so many hands in a hundred. */
const WELL_SAVED = 10;

/** A loss in hands per hundred. A bid's is in marks, and losing a hand instead of winning it is a swing of two.
 * @param {Pick<Grade, "step" | "loss">} grade */
export const inHands = ({ step, loss }) => (step === "bid" ? loss / 2 : loss);

/** @param {Grade} grade */
const chanceAfter = (grade) => Math.max(0, grade.chance - inHands(grade) / 100);

/** What a review says, in words. */
export const Summary = {
  chanceAfter,

  /** "the 6-4", "passing", "a bid of 31" or "calling fives". @param {Step} step @param {string} choice */
  naming(step, choice) {
    if (step === "call") return `calling ${Notation.contract(choice).spoken}`;
    if (step !== "bid") return `the ${choice}`;
    if (choice === "pass") return "passing";
    return Number(choice) ? `a bid of ${Words.bid(Number(choice))}` : `a ${Words.capital(choice)}`;
  },

  /** "Trick 3". @param {Deal} deal @param {Step} step */
  place(deal, step) {
    return { bid: "Your bid", call: "Your call" }[step] ?? `Trick ${deal.position(Number(step) + 1).tricks.length}`;
  },

  /** The costliest mistakes first, and with few of those the best plays. @param {Grade[]} grades */
  moments(grades) {
    const mistakes = grades.filter(({ isMistake }) => isMistake).sort((a, b) => inHands(b) - inHands(a));
    const saves = grades.filter(({ saved }) => saved >= WELL_SAVED).sort((a, b) => b.saved - a.saved);
    return [...mistakes, ...saves].slice(0, Math.min(MOMENTS, Math.max(2, mistakes.length)));
  },

  /** How the hand ended, as the start of a sentence. @param {Deal} deal */
  outcome(deal) {
    const { bid, bidder, call } = deal;
    if (deal.phase === "passed") return "All four passed";
    if (!bid || deal.phase === "bidding") return "The record stops in the auction";
    const opening = `${RULES.seats[bidder]} bid ${deal.spoken}`;
    const outcome = call ? deal.position().outcome : "open";
    if (outcome === "open") return opening;
    return `${Words.midSentence(opening)} and ${outcome === "made" ? "made it" : `${bidder ? "was" : "were"} set`}`;
  },

  /** The whole hand in one sentence. @param {Deal} deal @param {Grade[]} grades of the real choices */
  upshot(deal, grades) {
    const mistakes = grades.filter(({ isMistake }) => isMistake).sort((a, b) => inHands(b) - inHands(a));
    const [worst] = mistakes;
    if (!grades.length) return `${Summary.outcome(deal)}; you have had no choice to make.`;
    if (!worst) return `${Summary.outcome(deal)}; you made no mistake${deal.isDecided ? "" : " that far"}.`;
    const { step, chosen } = worst;
    const isPlay = typeof step === "number";
    const verb = isPlay ? (deal.position(step).table.length ? "playing " : "leading ") : "";
    const when = isPlay ? ` at ${Summary.place(deal, step).toLowerCase()}` : "";
    const which = mistakes.length > 1 ? `the costliest of your ${mistakes.length} mistakes` : "your one mistake";
    return `${Summary.outcome(deal)}; ${which} was ${verb}${Summary.naming(step, chosen)}${when}.`;
  },

  /** Whether the result went against the odds that the reader's last mistake left. @param {Deal} deal @param {Grade[]} grades of every turn */
  luck(deal, grades) {
    const lastSlip = grades.map(({ isMistake }) => isMistake).lastIndexOf(true);
    const since = grades.slice(Math.max(0, lastSlip)).filter(({ step }) => step !== "bid");
    if (!deal.isDecided || !since.length) return "";
    since.sort((a, b) => chanceAfter(a) - chanceAfter(b));
    const isWon = deal.marks[0] > 0;
    const turn = since[isWon ? 0 : since.length - 1];
    const when = turn.step === "call" ? "your call" : `your play at ${Summary.place(deal, turn.step).toLowerCase()}`;
    const odds = `after ${when}, your side wins ${isWon ? "only " : ""}${Margins.inHundred(chanceAfter(turn))} hands in 100`;
    if (isWon) return chanceAfter(turn) <= LONG_ODDS ? `You were lucky: ${odds}.` : "";
    if (chanceAfter(turn) >= 1 - LONG_ODDS) return `You were unlucky: ${odds}.`;
    return lastSlip < 0 && chanceAfter(turn) < 0.5 ? "The odds were against your side all the way." : "";
  },

  /** One choice against the best. @param {Grade} grade */
  verdict({ step, chosen, best, call, margin, isBooks, isMistake, loss }) {
    const [own, other] = [chosen, best].map((choice) => Summary.naming(step, choice));
    const better = call ? `${other}, at ${Notation.contract(call).spoken},` : other;
    if (chosen === best || !loss || margin === "none") return `${Words.capital(own)} was fine.`;
    if (isMistake) return `${Words.capital(better)} was clearly better than ${own}.`;
    if (isBooks)
      return `${Words.capital(own)} is what the rule of nine advises, but this hand is an exception: ${better} did better.`;
    return `${Words.capital(better)} was a little better than ${own}.`;
  },

  /** What a mistake cost. @param {Grade} grade */
  cost(grade) {
    const { step, chosen, best, loss, chance } = grade;
    if (step === "bid")
      return `In computer play, the difference is worth about ${Math.round(loss)} marks in 100 hands.`;
    const [good, bad] = [Math.max(chance, loss / 100), chanceAfter(grade)].map(Margins.inHundred);
    const by = step === "call" ? "by" : "with";
    return `In computer play, your side wins ${good} hands in 100 ${by} ${Summary.naming(step, best)}, and ${bad} ${by} ${Summary.naming(step, chosen)}.`;
  },
};
