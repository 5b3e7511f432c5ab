import { Verdict } from "../bidding/verdict.js";
import { RULES } from "../data/rules.js";
import { Auction } from "../game/auction.js";
import { BidJudge } from "./bid-judge.js";
import { Contracts } from "./contracts.js";
import { Margins } from "./margins.js";

/** @import { Measured, Plan } from "./bid-judge.js" */

/** A special contract is not worth playing out unless the network gives it this chance at a glance. */
const HOPE = 0.25;
const EFFORT = 20_000;
/** Margins are in hands, and a hand won instead of lost is a swing of so many marks. */
const MARKS_A_HAND = 2;

/** How the computers bid and name trump: by the book's rule, unless the judge says that a special contract pays. */
export const Bidder = {
  /** The book's bid with its call, or its call once the auction is won. @param {AuctionView} turn @returns {Plan} */
  books(turn) {
    const auction = Auction.from(turn);
    const bid = auction.isOver ? auction.bid : Verdict.bid(turn.hand, auction.situation, auction.calls);
    return { bid, call: Verdict.call(turn.hand, auction.calls).name };
  },

  /** Only a choice that is not the book's comes with counts. @param {AuctionView} turn @returns {Plan & Partial<Measured>} */
  choose(turn) {
    const auction = Auction.from(turn);
    const books = Bidder.books(turn);
    // The book has no rule for naming trump to suit a partner's doubles.
    if (auction.isOver && auction.special) return BidJudge.calls(turn).choices[0];
    const rivals = auction.isOver ? specialsAt(turn, auction.bid) : specialBids(turn, auction);
    if (!rivals.length) return books;
    const { choices } = BidJudge.bids(turn, { only: [books, ...rivals], effort: EFFORT });
    const [best] = choices;
    const place = choices.findIndex((plan) => BidJudge.isSame(plan, books));
    const lead = best.worth - choices[place].worth;
    const margin = Margins.of(lead / MARKS_A_HAND, best.gapErrors[place] / MARKS_A_HAND);
    return margin === "none" ? books : best;
  },
};

/** The special contracts that have a hope at one bid. @param {AuctionView} turn @param {number} bid @returns {Plan[]} */
function specialsAt(turn, bid) {
  const calls = Auction.from(turn).callsAt(bid);
  const specials = calls.filter((call) => !RULES.calls[call.name]);
  const hopeful = specials.filter((call) => Contracts.guess(turn.hand, { call, bid }) > HOPE);
  return hopeful.map(({ name }) => ({ bid, call: name }));
}

/** At the lowest bid, and at one mark and two, and any Splash or Plunge. @param {AuctionView} turn @param {Auction} auction */
function specialBids(turn, auction) {
  const offers = auction.offers(turn.hand).filter(({ bid }) => bid > 0);
  return offers.flatMap(({ bid, special }, at) => {
    if (special) return BidJudge.plans(turn, { bid, special });
    const isWorthTrying = at === 0 || bid === RULES.mark || bid === RULES.openingCap;
    return isWorthTrying ? specialsAt(turn, bid) : [];
  });
}
