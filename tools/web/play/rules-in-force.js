import { House } from "../ui/house.js";

/** The house rules of the game on the table, and any of the reader's that it does not keep. Nothing, at straight 42.
 * @param {import("./match.js").Match} match @param {boolean} isOwn whether it is the reader's own game */
export function rulesInForce({ deal, rules }, isOwn) {
  const keys = [...(deal.rules.isForced ? ["all-pass"] : []), ...Object.keys(deal.rules.inDeal)];
  const kept = keys.map((key) => deal.rules.answer(key)?.rule);
  if (rules.unusual["marks-to-win"]) kept.push(rules.says("marks-to-win"));
  if (rules.lead > 1) kept.push(`${rules.says("win-by")} The computers and hints pay no heed to the score.`);
  if (rules.scoring === "points")
    kept.push("The game is to 250 points, but the computers and hints bid as if for marks.");
  if (!isOwn) {
    return House.isChosen || kept.length
      ? `This deal has its own rules. ${kept.join(" ") || "It is straight 42."}`
      : "";
  }
  const { goal, scoring } = House.rules;
  if (goal !== rules.goal) kept.push(`Your table plays to ${goal} ${scoring}: the next new game will too.`);
  if (House.rules.unusual["lowest-bid"]) kept.push("Your table allows lower bids, but here the lowest is 30.");
  if (House.rules.value("small-end") === "yes")
    kept.push("Calling the small end on the first lead is not played here.");
  return kept.join(" ");
}
