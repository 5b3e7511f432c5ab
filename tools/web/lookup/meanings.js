import { Stems } from "./stems.js";

/** What a word counts for when it is only another name, a beginning or a near spelling of the one typed. */
const OTHER_NAME = 0.8;
const BEGINNING = 0.6;
const MISSPELT = 0.6;
/** A shorter word is one slip away from too many others. */
const SHORTEST_MISSPELT = 4;
/** The book's words, and after the colon what a newcomer may say for them. The glossary's headings give the game's own. */
const EVERYDAY = [
  "tile domino: tile domino piece bone",
  "draw take: grab",
  "bad poor weak: bad poor weak terrible awful lousy horrible junk",
  "good strong: good strong great decent",
  "lower less: lower less fewer smaller below under",
  "forgot: forget remember",
  "partner: partnership buddy",
  "pip: dot spot",
  "people player: people person player",
  "side partner: team teammate",
  "opponent defender: opponent enemy",
  "all everyone: all everyone everybody",
  "each: every per",
  "lowest smallest: lowest minimum least smallest",
  "highest top high: highest maximum most biggest best strongest top",
  "first: start begin",
  "shake: deal mix stir",
  "name choose: pick choose call declare decide select",
  "same: equal match",
  "win beat: win beat winner",
  "point count worth: point count worth value",
  "score: scorekeeping tally",
  "talk tell signal: talk tell speak signal hint chat",
  "show: expose reveal drop",
  "wrong accident: wrong mistake accident accidentally",
  "cost: penalty punishment",
  "renege: revoke misplay",
  "may legal: allowed legal",
  "already old: already old earlier previous",
  "kind: type",
  "higher: bigger larger stronger better outbid overbid",
  "trick: round book",
  "discard: throw dump ditch",
  "boneyard: pile leftover",
  "look: see peek",
  "print card: cheatsheet printout handout",
  "computer: bot app online",
  "learn: lesson tutorial teach beginner",
  "rearrange: sort arrange",
  "invent history: invent origin originate history create",
].map((line) => line.split(":").map(Stems.of));

/** Whether one slip of a finger parts two words. @param {string} a @param {string} b */
function isNear(a, b) {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const restOfA = a.slice(same);
  const restOfB = b.slice(same);
  const isChanged = restOfA.slice(1) === restOfB.slice(1);
  const isDropped = restOfA.slice(1) === restOfB;
  const isAdded = restOfA === restOfB.slice(1);
  const isSwapped = restOfA === restOfB[1] + restOfB[0] + restOfB.slice(2);
  return isChanged || isDropped || isAdded || isSwapped;
}

/** Finds the book's words for the reader's. */
export class Meanings {
  /** @param {Set<string>} known every stem in the book @param {string[][]} terms each one's names */
  constructor(known, terms) {
    this.known = known;
    this.sameThings = [...terms.map((names) => [names, names]), ...EVERYDAY];
  }

  /** The stems that a typed one may stand for, each with its weight.
   * @param {string} typed @param {boolean} isLast so it may be unfinished @returns {Map<string, number>} */
  of(typed, isLast) {
    const others = this.sameThings.flatMap(([ours, theirs]) => (theirs.includes(typed) ? ours : []));
    const meanings = new Map(others.map((stem) => [stem, OTHER_NAME]));
    const isStrange = !others.length && !this.known.has(typed) && !/\d/.test(typed);
    if (isStrange) {
      for (const stem of this.known) {
        if (isLast && stem.startsWith(typed)) meanings.set(stem, BEGINNING);
        else if (typed.length >= SHORTEST_MISSPELT && isNear(stem, typed)) meanings.set(stem, MISSPELT);
      }
    }
    return meanings.set(typed, 1);
  }
}
