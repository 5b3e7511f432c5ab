import { HOLDINGS } from "../data/holdings.js";
import { Chance } from "../game/chance.js";
import { Stems } from "./stems.js";

/** All that may stand around a holding in a plain question about its odds. Any other word may change the question. */
const ASKING = new Set(
  `what are is the odds chance chances probability likelihood how often likely rare common unusual it of to a an in my
   your one 1 hand i you will do would get getting draw drawing have having hold holding being be dealt with on 42 that
   tile tiles domino dominoes bones`.split(/\s+/),
);
const IS_ABOUT_ODDS = /\b(odds|chances?|probability|likelihood|often|likely|rare|common|unusual)\b/;
export const ASKS_FOR_A_FIGURE = /\b(odds|chances?|probability) (of|that|my|i|partner)\b/i;
const SUITS = ["blanks", "ones", "twos", "threes", "fours", "fives", "sixes", "doubles"];
/** What a reader may call each set of tiles. @type {Record<string, string>} */
const SETS = {
  ...Object.fromEntries(SUITS.map((suit) => [suit, suit])),
  double: "doubles",
  aces: "ones",
  deuces: "twos",
  treys: "threes",
  "count tiles": "count tiles",
  "count dominoes": "count tiles",
  count: "count tiles",
  counters: "count tiles",
  ...Object.fromEntries(
    ["trumps", "of a kind", "of a suit", "of 1 suit", "of a number", "of 1 number"].map((words) => [
      words,
      "one number",
    ]),
  ),
};
const HOLDING = new RegExp(
  `(?:^| )(exactly |at least )?(no|all(?: \\d)?|[0-7])( or more)? (?:of )?(?:the )?(${Object.keys(SETS).join("|")})(?= |$)`,
);

/** @param {number[]} counts */
const total = (counts) => counts.reduce((sum, count) => sum + count, 0);

/** Answers a plain question about the odds of your own hand with the figure itself.
 * @param {string} query @returns {{ title: string, gist: string, question: string } | undefined} */
export function oddsAskedIn(query) {
  const text = Stems.all(query).join(" ");
  const found = text.match(HOLDING);
  if (!found) return undefined;
  const [holding, bound, amount, orMore, things] = found;
  const around = text.replace(holding, "").split(" ").filter(Boolean);
  if (around.length && !(IS_ABOUT_ODDS.test(text) && around.every((word) => ASKING.has(word)))) return undefined;
  // "A five count" is a matter of points.
  if (things === "count" && Number(amount) > 0) return undefined;
  const set = SETS[things];
  const hands = HOLDINGS[set] ?? HOLDINGS.suit;
  const most = hands.length - 1 - [...hands].reverse().findIndex(Boolean);
  const held = amount.startsWith("all") ? most : Number(amount) || 0;
  const named = set === "one number" ? "of one number" : set;
  const [exactly, atLeast] = [hands[held], total(hands.slice(held))].map((part) => Chance.shown(part, total(hands)));
  const [exact, open] = [held ? `exactly ${held} ${named}` : `no ${named}`, `${held} or more ${named}`];
  if (set === "one number" && !held) return undefined;
  const gistOf = (/** @type {string} */ words, /** @type {string} */ shown) =>
    `The chance of drawing ${words} is ${shown}.`;
  const isExact = bound === "exactly " || ((held === 0 || held >= most) && !orMore);
  const [words, shown] = isExact ? [exact, exactly] : [open, atLeast];
  const gist = isExact ? gistOf(exact, exactly) : `${gistOf(open, atLeast)} For exactly ${held}, it is ${exactly}.`;
  return { title: `You have ${words}: ${shown}`, gist, question: `you have ${words}` };
}
