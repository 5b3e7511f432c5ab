/** @import { Indexed } from "../data/index.js" */
/** @import { HouseRules } from "../game/house-rules.js" */

// The marks that lookup.py leaves in the index.
const STATED_RULE = /\cD(.*?)\cD/g;
const CONDITION = /\cA(if|unless) (.*?)\cB(.*?)\cC/g;

/** @param {string} marked @param {HouseRules} rules */
function settled(marked, rules) {
  return marked
    .replace(STATED_RULE, (_, keys) => rules.says(...keys.split(" ")))
    .replace(CONDITION, (_, role, choices, words) => (rules.meets(choices) === (role === "if") ? words : ""))
    .replace(/ +/g, " ")
    .trim();
}

/** An entry of the index, worded as its page is at one table. @param {Indexed} entry @param {HouseRules} rules */
export function atTable(entry, rules) {
  const { title, opening, rest } = entry;
  return { ...entry, title: settled(title, rules), opening: settled(opening, rules), rest: settled(rest, rules) };
}
