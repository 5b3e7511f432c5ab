import { parseArgs } from "node:util";
import { Advice } from "../../web/bidding/advice.js";
import { BIDDING } from "../../web/data/bidding.js";
import { RULES } from "../../web/data/rules.js";
import { Bidder } from "../../web/engine/bidder.js";
import { Random } from "../../web/game/random.js";
import { Scorecard } from "../../web/game/scorecard.js";
import { ARGUMENTS } from "./arguments.js";
import { Results, summed } from "./results.js";
import { byRule, RIVALS } from "./rivals.js";
import { Shake } from "./shake.js";

/** @import { Speaker } from "./shake.js" */

// Measures bidding: the rule's thresholds, its adjustments for the score, and some old arguments. See docs/lab.md.
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { deals: { type: "string", default: "80000" }, seed: { type: "string", default: "2" } },
});
const DEALS = Number(values.deals);
const SEED = Number(values.seed);
/** An argument arises in few deals, and a pair of games takes many, so each is measured fewer times. */
const ANSWERS = DEALS / 20;
const PAIRS = DEALS / 8;
const { rule } = BIDDING;

/** @type {Speaker} */
const ignoringScore = (hand, situation) => Advice.of(hand, { ...situation, score: undefined }).bid;

/** The site's own bidding. It remembers its answers, since the same turn comes up against each rival. @returns {Speaker} */
function judgeForOneDeal() {
  const known = new Map();
  return ({ hand }, _, bids) => {
    const key = String([hand, bids]);
    if (!known.has(key)) known.set(key, Bidder.choose({ hand, bids }));
    return known.get(key);
  };
}

/** The share of a pair of games that minding the score wins, with the same deals from both sides.
 * @param {number} number @param {number} goal */
function pairOfGames(number, goal) {
  const scoring = goal === RULES.score.points ? "points" : "marks";
  /** @type {Shake[]} */
  const shakes = [];
  const wins = [0, 1].map((side) => {
    const speakers = side === 0 ? [byRule(), ignoringScore] : [ignoringScore, byRule()];
    const results = [];
    for (let hand = 0; ; hand++) {
      const { totals, winners } = Scorecard.standing(results, { scoring, goal, lead: 1 });
      if (winners !== null) return winners === side ? 1 : 0;
      shakes[hand] ??= new Shake(new Random(SEED, number, hand));
      const score = { ours: totals[0], theirs: totals[1], goal };
      results.push(shakes[hand].result(speakers, hand % 4, score, scoring === "points"));
    }
  });
  return (wins[0] + wins[1]) / 2;
}

/** @type {Record<string, () => void>} */
const COMMANDS = {
  thresholds() {
    const shakes = Array.from({ length: DEALS }, (_, number) => new Shake(new Random(SEED, number)));
    /** @param {Speaker} speaker */
    const gains = (speaker) =>
      shakes.map((shake) => Object.values(RIVALS).reduce((sum, rival) => sum + shake.gain(speaker, rival), 0));
    const present = gains(byRule());
    for (const key of /** @type {const} */ (["to_bid", "to_top_partner", "to_jump", "base", "cap"])) {
      for (const value of [rule[key] - 1, rule[key] + 1]) {
        const changes = gains(byRule({ [key]: value })).map(
          (gain, at) => (gain - present[at]) / Object.keys(RIVALS).length,
        );
        const { gain, error } = summed(changes);
        console.log(`With ${key} at ${value}, the rule gains ${gain} ± ${error} marks in 100 hands.`);
      }
    }
  },

  judge() {
    /** @type {Record<string, number[]>} */
    const gains = Object.fromEntries(Object.keys(RIVALS).map((name) => [name, []]));
    for (let number = 0; number < DEALS / 10; number++) {
      const shake = new Shake(new Random(SEED, number));
      const withJudge = judgeForOneDeal();
      for (const [name, rival] of Object.entries(RIVALS)) {
        gains[name].push(shake.gain(withJudge, rival) - shake.gain(byRule(), rival));
      }
    }
    const measured = Object.entries(gains).map(([name, each]) => [`judge-against-${name}`, summed(each)]);
    Results.save("judge", Object.fromEntries(measured));
  },

  arguments() {
    const measured = Object.entries(ARGUMENTS).map(([name, ask]) => {
      const answers = [];
      for (let number = 0; answers.length < ANSWERS; number++) answers.push(...ask(new Random(SEED, number)));
      return [name, summed(answers)];
    });
    Results.save("arguments", Object.fromEntries(measured));
  },

  score() {
    /** How far the share of games won is above a half. @param {number} goal */
    const edge = (goal) => summed(Array.from({ length: PAIRS }, (_, number) => pairOfGames(number, goal) - 0.5));
    Results.save("games", { "score-in-marks": edge(RULES.score.marks), "score-in-points": edge(RULES.score.points) });
  },
};

const [command = "thresholds"] = positionals;
if (command in COMMANDS) COMMANDS[command]();
else throw new Error(`The commands are ${Object.keys(COMMANDS).join(", ")}.`);
