import { Steps } from "../../bidding/steps.js";
import { Sum } from "../../bidding/sums.js";
import { Verdict } from "../../bidding/verdict.js";
import { BIDDING } from "../../data/bidding.js";
import { RULES } from "../../data/rules.js";
import { Tiles } from "../../game/tiles.js";
import { Words } from "../../game/words.js";
import { asking } from "../model.js";

/** @import { Random } from "../../game/random.js" */
/** @import { Drill } from "./questions.js" */
/** @import { RandomPositions } from "./random-positions.js" */

/** @param {{ spoken: string }} call */
const name = ({ spoken }) => Words.capital(spoken);

/** The drills on the rule of nine. */
export const BiddingDrills = {
  /** @param {Random} random @param {RandomPositions} table @returns {Drill | null} */
  call(random, table) {
    const [hand] = random.deal();
    const options = Sum.all(Tiles.mask(hand), table.calls);
    const [best] = options;
    if (best.total < BIDDING.rule.to_bid) return null;
    const right = options.filter(({ strength, canBeNamed }) => canBeNamed && strength === best.strength);
    const why = (/** @type {Sum} */ sum) =>
      sum.canBeNamed ? Steps.arithmetic(sum) : `You have too few ${sum.call.trumps ? sum.call.spoken : "bosses"}.`;
    const remarks = Object.fromEntries(options.slice(1).map((sum) => [name(sum.call), why(sum)]));
    const answers = right.map(({ call }) => name(call));
    return {
      call: null,
      rows: [{ label: "You have won the bid with", tiles: hand }],
      asks: [asking("What would you call?", table.calls.map(name), answers, remarks)],
      reasons: [Steps.arithmetic(best), ...Steps.of(best)[0].lines],
      sum: best,
      isTrap: options.some(({ trumps }) => Tiles.size(trumps) > Tiles.size(best.trumps)) || best.forCall !== 0,
    };
  },

  /** @param {Random} random @param {RandomPositions} table @returns {Drill | null} */
  nine(random, table) {
    const [hand] = random.deal();
    const standing = random.pick([0, 0, 30, 31, 34, 35]);
    const situation = { standing, partner: standing > 0 && random.below(3) === 0, turn: RULES.seats.length };
    const { options, bid, headline, advice } = Verdict.of(Tiles.mask(hand), situation, table.calls);
    const [{ total, forCall }] = options;
    if (total < BIDDING.rule.to_bid - 2 || bid > RULES.mark) return null;
    const lowest = total - random.below(5);
    const totals = Array.from({ length: 5 }, (_, step) => String(lowest + step));
    const said = standing
      ? `${situation.partner ? "Your partner" : "An opponent"} has bid ${standing}`
      : "Nobody has bid";
    return {
      call: null,
      rows: [{ label: `You speak last. ${said}.`, tiles: hand }],
      asks: [
        asking("What is your best total?", totals, [String(total)]),
        asking("What do you say?", ["Pass", `Bid ${RULES.legalBids[standing][0]}`], [headline]),
      ],
      reasons: [Steps.arithmetic(options[0]), advice],
      sum: options[0],
      isTrap: forCall !== 0 || hand.some((tile) => options[0].adds(tile) < 0),
    };
  },
};
