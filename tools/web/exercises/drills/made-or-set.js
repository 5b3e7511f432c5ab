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

/** @param {string} facts @param {keyof typeof ANSWERS} outcome */
const madeOrSet = (facts, outcome) => asking(`${facts} Made or set?`, Object.values(ANSWERS), [ANSWERS[outcome]]);

/** @param {Random} random @param {RandomPositions} table @returns {Drill | null} */
function onPoints(random, table) {
  const isPlayedOut = table.isInPoints && random.below(2) === 0;
  const { position } = table.play(random, isPlayedOut ? Tiles.HAND : 2 + random.below(5), () => false);
  const bid = RULES.lowestBid + random.pick([0, 0, 1, 1, 2, 4, 5, 5, 6, 7, 12]);
  const [bidders, defenders] = position.points;
  const { target, budget } = RULES.bids[bid];
  const outcome = new Terms({ ...position.terms, bid }).outcome(position.points);
  // Random play seldom makes a bid, so thin out the other answers to match.
  if (random.below({ made: 1, open: 10, set: 16 }[outcome])) return null;
  const facts = `The bid is ${table.isInPoints ? bid : Words.bid(bid)}. The bidders have ${Words.counted(bidders, "point")} and the defenders ${defenders}.`;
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
  } else if (table.isInPoints) reasons.push("Play on to the last trick, since every point is scored.");
  const isTrap = Math.abs(defenders - budget - 0.5) < 1 || Math.abs(bidders - target + 0.5) < 1;
  return { call: null, rows: [], asks, reasons, isTrap };
}

/** @param {Random} random @param {RandomPositions} table @param {Stake} stake @returns {Drill | null} */
function onTricks(random, table, { name, isLow, bid }) {
  const played = random.pick([3, 5, 6, Tiles.HAND, Tiles.HAND]);
  const slips = Number(random.below(3) === 0);
  // Most questions on points are thinned out, and these must stay the rarer.
  if (random.below(8)) return null;
  const taken = isLow ? slips : played - slips;
  const outcome = slips ? "set" : played === Tiles.HAND ? "made" : "open";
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

/** The drill on whether a bid is made or set, and at a table that scores points, for how many. */
export const MadeOrSet = {
  /** @param {Random} random @param {RandomPositions} table @returns {Drill | null} */
  question(random, table) {
    const stake = RandomPositions.rarely(random, [
      ...table.specials
        .filter(({ aim }) => aim !== "points")
        .map(({ spoken, aim }) => ({ name: spoken.split(",")[0], isLow: aim === "lose_all", bid: RULES.mark })),
      ...table.rules.onDoubles.map(({ special, marks }) => ({
        name: Words.capital(special),
        isLow: false,
        bid: marks * RULES.mark,
      })),
    ]);
    return stake ? onTricks(random, table, stake) : onPoints(random, table);
  },
};
