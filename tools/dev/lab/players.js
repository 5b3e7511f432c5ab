import { Choices } from "../../web/coach/choices.js";
import { Grader } from "../../web/coach/grader.js";
import { Player } from "../../web/coach/player.js";
import { Rungs } from "../../web/coach/rungs.js";
import { Bidder } from "../../web/engine/bidder.js";
import { Auction } from "../../web/game/auction.js";
import { Deal } from "../../web/game/deal.js";
import { Tiles } from "../../web/game/tiles.js";

/** @import { Random } from "../../web/game/random.js" */
/** A choice at a deal's next turn, as a link writes it. @typedef {(deal: Deal, random: Random) => string} Chooser */

/** The judge as a reader thinks about other deals than the judge that sets and grades the work. */
const OWN_SEED = 99;
/** A guesser passes, or makes one of the lowest bids. */
const OFFERS_GUESSED = 3;

/** @type {Chooser} */
function guess(deal, random) {
  const hand = deal.held(deal.turn);
  if (deal.phase === "bidding") return Auction.write(random.pick(deal.auction.offers(hand).slice(0, OFFERS_GUESSED)));
  if (deal.phase === "calling") return random.pick(deal.auction.calls).name;
  return Tiles.name(random.pick(Tiles.list(deal.position().legal(hand))));
}

/** @type {Chooser} */
function judge(deal) {
  if (deal.call) return Tiles.name(Player.weigh(deal.view(), { seed: OWN_SEED }).choices[0].tile);
  const plan = Bidder.choose(deal.auctionView);
  return deal.phase === "calling" ? plan.call : Auction.write(plan);
}

/** From the weakest up. @type {Record<string, Chooser>} */
export const PLAYERS = {
  guesser: guess,
  beginner: (deal) => Rungs.choices(deal)[0],
  habits: (deal) => Rungs.choices(deal)[1],
  network: (deal) => Rungs.choices(deal)[2],
  judge,
};

/** A fresh hand with one of them in the reader's seat and the network in the rest, and its grades.
 * @param {Chooser} reader @param {Random} random */
export function gradedHand(reader, random) {
  const deal = new Deal(random.deal(), random.below(4));
  while (!deal.isDecided) deal.choose((deal.turn === 0 ? reader : PLAYERS.network)(deal, random));
  return { deal, grades: Choices.steps(deal).map((step) => Grader.grade(deal, step)) };
}
