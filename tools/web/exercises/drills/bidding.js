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

/** The bids that may stand when the reader speaks, with 0 for none. */
const STANDING_BIDS = [0, 0, 30, 31, 34, 35];
/** A hand that falls further short of a bid than this is too plain a pass to ask about. */
const NEAR_MISS = 2;
const TOTALS_OFFERED = 5;

/** @param {{ spoken: string }} call */
const name = ({ spoken }) => Words.capital(spoken);

/** Why a call is not the best. @param {Sum} sum */
function remarkOn(sum) {
  if (sum.canBeNamed) return Steps.arithmetic(sum);
  return `You have too few ${sum.call.trumps ? sum.call.spoken : "bosses"}.`;
}

/** The drills on the rule of nine. */
export const BiddingDrills = {
  /** @param {Random} random @param {RandomPositions} table @returns {Drill | null} */
  call(random, table) {
    const [hand] = random.deal();
    const options = Sum.all(Tiles.mask(hand), table.calls);
    const [best] = options;
    if (best.total < BIDDING.rule.to_bid) return null;
    const right = options.filter(({ strength, canBeNamed }) => canBeNamed && strength === best.strength);
    const remarks = Object.fromEntries(options.slice(1).map((sum) => [name(sum.call), remarkOn(sum)]));
    const hasLongerSuit = options.some(({ trumps }) => Tiles.size(trumps) > Tiles.size(best.trumps));
    const answers = right.map(({ call }) => name(call));
    return {
      call: null,
      rows: [{ label: "You have won the bid with", tiles: hand }],
      asks: [asking("What would you call?", table.calls.map(name), answers, remarks)],
      reasons: [Steps.arithmetic(best), ...Steps.of(best)[0].lines],
      sum: best,
      isTrap: hasLongerSuit || best.forCall !== 0,
    };
  },

  /** @param {Random} random @param {RandomPositions} table @returns {Drill | null} */
  nine(random, table) {
    const [hand] = random.deal();
    const standing = random.pick(STANDING_BIDS);
    const situation = { standing, partner: standing > 0 && random.below(3) === 0, turn: RULES.seats.length };
    const { options, bid, headline, advice } = Verdict.of(Tiles.mask(hand), situation, table.calls);
    const [best] = options;
    const { total, forCall } = best;
    if (total < BIDDING.rule.to_bid - NEAR_MISS || bid > RULES.mark) return null;
    const lowest = total - random.below(TOTALS_OFFERED);
    const totals = Array.from({ length: TOTALS_OFFERED }, (_, step) => String(lowest + step));
    const who = situation.partner ? "Your partner" : "An opponent";
    const said = standing ? `${who} has bid ${standing}` : "Nobody has bid";
    return {
      call: null,
      rows: [{ label: `You speak last. ${said}.`, tiles: hand }],
      asks: [
        asking("What is your best total?", totals, [String(total)]),
        asking("What do you say?", ["Pass", `Bid ${RULES.legalBids[standing][0]}`], [headline]),
      ],
      reasons: [Steps.arithmetic(best), advice],
      sum: best,
      isTrap: forCall !== 0 || hand.some((tile) => best.adds(tile) < 0),
    };
  },
};
