import { HOUSE } from "../../data/house.js";
import { House } from "../../ui/house.js";

/** The house rules of the game on the table, and any of the reader's that it does not keep. Nothing, at straight 42.
 * @param {import("../match.js").Match} match @param {boolean} isOwn whether it is the reader's own game */
export function rulesInForce({ deal, scoring }, isOwn) {
  const rules = { ...(deal.forced && { "all-pass": "forced-bid" }), ...deal.customs };
  const kept = Object.entries(rules).map(([key, value]) => HOUSE.questions[key].answers[value].rule);
  if (scoring === "points") kept.push("The game is to 250 points, but the computers and hints bid as if for marks.");
  if (!isOwn)
    return House.rules || kept.length ? `This deal has its own rules. ${kept.join(" ") || "It is straight 42."}` : "";
  if (House.value("scoring") !== scoring)
    kept.push(`Your table scores in ${House.value("scoring")}: the next new game will too.`);
  if (House.value("small-end") === "yes") kept.push("Calling the small end on the first lead is not played here.");
  return kept.join(" ");
}
