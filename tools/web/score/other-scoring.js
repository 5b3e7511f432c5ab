import { Dom } from "../ui/dom.js";
import { House } from "../ui/house.js";

/** @import { HouseRules } from "../game/house-rules.js" */
/** @import { Night } from "./night.js" */

/** @param {HouseRules} rules */
const inMarks = ({ goal, lead }) => `to ${goal} marks${lead > 1 ? ", won by two" : ""}`;

/** Says so whenever the latest game is not scored as the table's rules, or the reader's choice here, would have it.
 * @param {HTMLElement} band @param {Night} night */
export function showOtherScoring(band, night) {
  const { wanted, latest: match } = night;
  const { rules } = match.lastGame;
  const due = night.due(House.rules);
  const isBehind = due.goal !== rules.goal || due.lead !== rules.lead;
  const isSameScoring = due.scoring === rules.scoring;
  const [began, next] = [rules, due].map((one) => (isSameScoring ? inMarks(one) : `in ${one.scoring}`));
  const words = isBehind
    ? `This game began ${isSameScoring ? "as one " : ""}${began}. The next will be ${next}${wanted ? "" : ", as your rules say"}.`
    : `Your rules say ${House.rules.scoring}, but ${wanted} is chosen below.`;
  const isOver = match.isEnded || match.standings.at(-1)?.winners !== null;
  band.hidden = !(isBehind || (House.isChosen && due.scoring !== House.rules.scoring));
  Dom.fill(Dom.find("p", band), words);
  Dom.fill(Dom.find("button", band), `Start a game ${next} now`).hidden = !isBehind || isOver;
}
