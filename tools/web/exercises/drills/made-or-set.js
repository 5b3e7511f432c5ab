import { RULES } from "../../data/rules.js";
import { Scorecard } from "../../game/scorecard.js";
import { Terms } from "../../game/terms.js";
import { Tiles } from "../../game/tiles.js";
import { Words } from "../../game/words.js";
import { asking } from "../model.js";
import { RandomPositions } from "./random-positions.js";

/** @import { Random } from "../../game/random.js" */
/** @import { Drill } from "./questions.js" */

/** A bid that counts tricks alone. @typedef {{ name: string, isLow: boolean, bid: number }} Stake */

const ANSWERS = { made: "Made", set: "Set", open: "Neither yet" };
/** The bids that are asked about, with the commoner ones entered twice. */
const BIDS = [30, 30, 31, 31, 32, 34, 35, 35, 36, 37, 42];
/** Random play seldom makes a bid, so only one in so many of the other answers is kept. */
const KEEP_ONE_IN = { made: 1, open: 10, set: 16 };
/** Most questions on points are thinned out, and those on tricks must stay the rarer. */
const KEEP_ONE_ON_TRICKS_IN = 8;

/** @param {string} facts @param {keyof typeof ANSWERS} outcome */
const madeOrSet = (facts, outcome) => asking(`${facts} Made or set?`, Object.values(ANSWERS), [ANSWERS[outcome]]);

/** @param {Random} random @param {RandomPositions} table @returns {Drill | null} */
function onPoints(random, table) {
  const isPlayedOut = table.isInPoints && random.below(2) === 0;
  const tricks = isPlayedOut ? Tiles.HAND : 2 + random.below(5);
  const { position } = table.play(random, tricks, () => false);
  const bid = random.pick(BIDS);
  const [bidders, defenders] = position.points;
  const { target, budget } = RULES.bids[bid];
  const outcome = new Terms({ ...position.terms, bid }).outcome(position.points);
  if (random.below(KEEP_ONE_IN[outcome]) !== 0) return null;
  const bidName = table.isInPoints ? bid : Words.bid(bid);
  const facts = `The bid is ${bidName}. The bidders have ${Words.counted(bidders, "point")} and the defenders ${defenders}.`;
  const asks = [madeOrSet(facts, outcome)];
  const reasons = [
    `The bidders need ${target} of the ${RULES.mark} points, and have ${bidders}.`,
    `They can lose ${budget}, so the defenders need ${budget + 1} to set them, and have ${defenders}.`,
  ];
  if (isPlayedOut) {
    const made = outcome === "made";
    const [ours, theirs] = Scorecard.score({ bidders: 0, bid, made, taken: bidders }, "points");
    const options = [...new Set([0, defenders, bid, defenders + bid])].sort((a, b) => a - b).map(String);
    asks.push(asking("What do the defenders score?", options, [String(theirs)]));
    reasons.push(
      made
        ? `Each side scores what it took: ${ours} and ${theirs}.`
        : `The bidders score nothing. The defenders score their ${defenders} plus the bid, which is ${theirs}.`,
    );
  } else if (table.isInPoints) {
    reasons.push("Play on to the last trick, since every point is scored.");
  }
  // The traps are where a side has just reached its goal, or is one point short.
  const isTrap = [budget, budget + 1].includes(defenders) || [target - 1, target].includes(bidders);
  return { call: null, rows: [], asks, reasons, isTrap };
}

/** @param {Random} random @param {RandomPositions} table @param {Stake} stake @returns {Drill | null} */
function onTricks(random, table, { name, isLow, bid }) {
  const played = random.pick([3, 5, 6, Tiles.HAND, Tiles.HAND]);
  const slips = random.below(3) === 0 ? 1 : 0;
  if (random.below(KEEP_ONE_ON_TRICKS_IN) !== 0) return null;
  const taken = isLow ? slips : played - slips;
  /** @type {keyof typeof ANSWERS} */
  let outcome = "open";
  if (slips > 0) outcome = "set";
  else if (played === Tiles.HAND) outcome = "made";
  const who = isLow ? "the bidder has" : "the bidders have";
  const prize = table.isInPoints ? `${bid} points` : Words.counted(RULES.bids[bid].marks, "mark");
  return {
    call: null,
    rows: [],
    asks: [madeOrSet(`The bid is ${name}. After ${played} tricks, ${who} taken ${taken || "none"}.`, outcome)],
    reasons: [
      isLow
        ? `At ${name} the bidder must lose all seven tricks, and taking one is a set.`
        : `At ${name} the bidders must take all seven tricks, and losing one is a set.`,
      `It is worth at least ${prize} to the side that wins it.`,
    ],
    isTrap: outcome !== "made",
  };
}

/** The table's bids that count tricks alone. @param {RandomPositions} table @returns {Stake[]} */
function stakesAt({ specials, rules }) {
  const contracts = specials
    .filter(({ aim }) => aim !== "points")
    .map(({ spoken, aim }) => ({ name: spoken.split(",")[0], isLow: aim === "lose_all", bid: RULES.mark }));
  const onDoubles = rules.onDoubles.map(({ special, marks }) => ({
    name: Words.capital(special),
    isLow: false,
    bid: marks * RULES.mark,
  }));
  return [...contracts, ...onDoubles];
}

/** The drill on whether a bid is made or set, and at a table that scores points, for how many. */
export const MadeOrSet = {
  /** @param {Random} random @param {RandomPositions} table @returns {Drill | null} */
  question(random, table) {
    const stake = RandomPositions.rarely(random, stakesAt(table));
    return stake ? onTricks(random, table, stake) : onPoints(random, table);
  },
};
