import { Verdict } from "../bidding/verdict.js";
import { RULES } from "../data/rules.js";
import { SeatView } from "../engine/seat-view.js";
import { NETWORK } from "../engine/trained-network.js";
import { Auction } from "../game/auction.js";
import { Notation } from "../game/notation.js";
import { Tiles } from "../game/tiles.js";
import { Beginner } from "./beginner.js";
import { Habits } from "./habits/habits.js";
import { Turn } from "./habits/turn.js";

/** @import { Deal } from "../game/deal.js" */

/**
 * A player who needs no search.
 * @typedef {object} Rung
 * @property {(hand: Mask, auction: Auction) => number} bid
 * @property {(hand: Mask, auction: Auction) => Call} call
 * @property {(seatView: SeatView) => Tile} tile
 */

/** @type {Pick<Rung, "bid" | "call">} */
const BY_THE_RULE = {
  bid: (hand, { situation, calls }) => Verdict.bid(hand, situation, calls),
  call: (hand, { calls }) => Verdict.call(hand, calls),
};

/** A beginner, one who keeps the habits, and the network. The judge stands on the rung above. @type {Rung[]} */
const RUNGS = [
  {
    bid(hand, { situation: { standing, forced } }) {
      const wouldBid = forced || (Beginner.wouldBid(hand) && standing < RULES.mark - 1);
      return wouldBid ? RULES.legalBids[standing][0] : 0;
    },
    call: Beginner.call,
    tile: (seatView) => Beginner.tile(Turn.of(seatView)),
  },
  { ...BY_THE_RULE, tile: (seatView) => Habits.choose(Turn.of(seatView)) },
  { ...BY_THE_RULE, tile: ({ packed, view }) => NETWORK.choose(packed, view.hand) },
];

/** The computer players that a reader's level is measured against. */
export const Rungs = {
  /** What each would do at a deal's next turn, as a link writes it. @param {Deal} deal @returns {string[]} */
  choices(deal) {
    const { auction, phase } = deal;
    const hand = deal.held(deal.turn);
    if (phase === "bidding") return RUNGS.map(({ bid }) => Auction.write({ bid: bid(hand, auction) }));
    if (phase === "calling") return RUNGS.map(({ call }) => call(hand, auction).name);
    return Rungs.tiles(new SeatView(deal.view())).map(Tiles.name);
  },

  /** @param {SeatView} seatView */
  tiles: (seatView) => RUNGS.map(({ tile }) => tile(seatView)),

  /** Whether a choice is one of a problem's answers. Any bid is as good as another, where the question is bid or pass.
   * @param {Deal} deal @param {string} choice as a link writes it @param {string} answer as a button says it */
  isSame({ phase }, choice, answer) {
    if (phase === "bidding") return (choice === "pass") === (answer.toLowerCase() === "pass");
    return phase === "calling" ? Notation.contract(answer).name === choice : answer === choice;
  },

  /** Which of them find an answer. @param {Deal} deal @param {string[]} answers */
  solvers: (deal, answers) =>
    Rungs.choices(deal).map((choice) => answers.some((answer) => Rungs.isSame(deal, choice, answer))),
};
