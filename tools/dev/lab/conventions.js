import { parseArgs } from "node:util";
import { Advice } from "../../web/bidding/advice.js";
import { Turn } from "../../web/coach/habits/turn.js";
import { Signs } from "../../web/coach/signs.js";
import { Tables } from "../../web/coach/tables.js";
import { RULES } from "../../web/data/rules.js";
import { Contracts } from "../../web/engine/contracts.js";
import { Margins } from "../../web/engine/margins.js";
import { NETWORK } from "../../web/engine/trained-network.js";
import { Random } from "../../web/game/random.js";
import { Tiles } from "../../web/game/tiles.js";
import { Results, summed } from "./results.js";
import { byRule, RIVALS } from "./rivals.js";
import { Shake } from "./shake.js";

/** @import { Table } from "../../web/coach/tables.js" */
/** @import { Speaker } from "./shake.js" */

// Measures what partners can agree on: indicating, opening at 31, and the helping 30. See docs/lab.md.
const { values } = parseArgs({
  options: { deals: { type: "string", default: "200000" }, seed: { type: "string", default: "9" } },
});
const DEALS = Number(values.deals);
const SEED = Number(values.seed);
const THIRTY = RULES.lowestBid;
/** A partner who hears a helping 30 adds so much to their total. */
const HELP = 2;
const DOUBLES_TO_HELP = 3;

/** @param {(random: Random) => number} trial */
const measure = (trial) => summed(Array.from({ length: DEALS }, (_, number) => trial(new Random(SEED, number))));

/** How a pair indicates. They send or follow a sign with any tile that looks within `slack` of their own choice. If
 * `isTold`, the leader is told which discards were meant as signs, which is the most that any code could tell.
 * @typedef {{ slack: number, isTold?: boolean }} Indicating */

/** @param {Table} table @param {Indicating} [indicating] */
function isMade(table, indicating) {
  const { packed } = Tables.seen(table, table.hands[0]);
  /** @type {Tile[]} */
  const played = [];
  let wasMeant = false;
  while (packed.isOpen) {
    const hand = table.hands[packed.turn];
    let tile = NETWORK.choose(packed, hand);
    const turn = new Turn(packed, hand);
    const isFree = packed.turn % 2 === 0 && Tiles.has(turn.offs & (turn.isLead ? Tiles.ALL : ~turn.count), tile);
    if (indicating && isFree && Tiles.size(turn.legal) > 1) {
      const seatView = Tables.seen(table, hand, played);
      const toSend = Signs.toSend(seatView);
      const toFollow = wasMeant || !indicating.isTold ? Signs.toFollow(seatView) : 0;
      const least = NETWORK.chance(tile) - indicating.slack;
      const affordable = Tiles.list(toSend | toFollow).filter((sign) => NETWORK.chance(sign) >= least);
      tile = affordable.sort((a, b) => NETWORK.chance(b) - NETWORK.chance(a))[0] ?? tile;
      wasMeant ||= Tiles.has(toSend, tile);
    }
    played.push(tile);
    packed.play(tile);
  }
  return packed.isWonBy(0);
}

/** The gain is too small to count in a hundred, so it is counted in a thousand. @param {Indicating} indicating */
const inThousand = (indicating) =>
  measure((random) => {
    const table = Tables.byTheRule(random);
    return 10 * (Number(isMade(table, indicating)) - Number(isMade(table)));
  });

/** @type {Speaker} */
function openingAt31(hand, situation) {
  const { bid } = Advice.of(hand, situation);
  return bid === THIRTY && situation.turn !== RULES.seats.length ? THIRTY + 1 : bid;
}

/** A real opening is 31, so that a 30 before partner speaks can only be an offer of help. @type {Speaker} */
function withHelpingThirty(hand, situation, bids) {
  const partners = bids.at(-2);
  if (partners === THIRTY) {
    const { offs, isForMarks, laydown } = hand;
    const helped = { total: hand.total + HELP, offs, isForMarks, laydown };
    return Advice.of(helped, { ...situation, partner: false }).bid;
  }
  const bid = openingAt31(hand, situation, bids);
  const canOffer = partners === undefined && !situation.standing;
  return !bid && canOffer && Contracts.doublesIn(hand.hand) >= DOUBLES_TO_HELP ? THIRTY : bid;
}

/** The marks that one way of bidding gains on another, against some rivals.
 * @param {Speaker} one @param {Speaker} other @param {Speaker[]} rivals */
const gainOn = (one, other, rivals) =>
  measure((random) => {
    const shake = new Shake(random);
    const gains = rivals.map((rival) => shake.gain(one, rival) - shake.gain(other, rival));
    return gains.reduce((sum, gain) => sum + gain) / rivals.length;
  });

Results.save("conventions", {
  "indicating-always-in-1000": inThousand({ slack: 1 }),
  "indicating-when-close-in-1000": inThousand({ slack: Margins.SLIGHT }),
  "indicating-told-in-1000": inThousand({ slack: 1, isTold: true }),
  "open-31-against-rule": gainOn(openingAt31, byRule(), [RIVALS.rule]),
  "open-31-against-timid": gainOn(openingAt31, byRule(), [RIVALS.timid]),
  "open-31-against-bold": gainOn(openingAt31, byRule(), [RIVALS.bold]),
  "helping-30": gainOn(withHelpingThirty, openingAt31, Object.values(RIVALS)),
});
