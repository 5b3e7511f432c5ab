import { DRAWINGS } from "../../data/drawings.js";
import { RULES } from "../../data/rules.js";
import { Words } from "../../game/words.js";
import { Dom } from "../../ui/dom.js";
import { Draw } from "../../ui/draw.js";

/** @import { Deal } from "../deal.js" */

/** Pictures of a deal: the felt, and the facts that stay in view above it. */
export const TableView = {
  /** @param {Deal} deal */
  felt(deal) {
    const { leader, tiles } = deal.position().latest;
    const labels = Draw.seatsFrom(leader);
    if (!tiles.length) labels[0] = RULES.seats[leader];
    const places = Draw.places(tiles, deal.call, labels);
    const isYourLead = tiles.length > 0 && deal.phase === "playing" && deal.turn === 0 && !deal.position().table.length;
    return Dom.make(
      isYourLead ? "div.felt.gathered" : "div.felt",
      ...places.map((place, turn) => Dom.make(`div.seat-${(leader + turn) % 4}`, place)),
    );
  },

  /** The bids in order, over whatever the reader may say next. @param {Deal} deal @param {HTMLElement[]} choices */
  auction(deal, choices) {
    const said = RULES.seats.map((_, index) => {
      const bid = index < deal.bids.length ? Words.capital(Words.bid(deal.bids[index])) : "…";
      return /** @type {[string, string]} */ ([RULES.seats[deal.auction.seatOf(index)], bid]);
    });
    return Dom.make("div.bidding", Draw.facts(said), choices.length > 0 && Dom.make("p.buttons", ...choices));
  },

  /** @param {Deal} deal */
  facts(deal, plays = deal.played.length) {
    const { call, bid, bidder } = deal;
    const position = call && deal.position(plays);
    // When it is your lead, the last trick's suit would look like one to follow.
    const led = position?.turn === 0 ? position.table[0] : position?.latest.tiles[0];
    const { toMake, toSet } = position?.needs ?? { toMake: "–", toSet: "–" };
    const [ours, theirs] = (bidder % 2 ? [toSet, toMake] : [toMake, toSet]).map(String);
    return Draw.facts([
      ["Trump", call ? Words.capital(call.trumps ? call.spoken : "none") : "–"],
      ["Led", call && led !== undefined ? Words.capital(RULES.suits[call.leads[led]]) : "–"],
      [bid ? `${RULES.seats[bidder]} bid` : "Bid", bid ? Words.capital(Words.bid(bid)) : "–"],
      ["We need", ours],
      ["They need", theirs],
    ]);
  },

  /** @param {number[]} marks */
  score: (marks) =>
    ["We", "They"].map((side, index) => {
      const number = Dom.set(Dom.make("span", `: ${marks[index]}`), { "aria-hidden": true }); // the tally says it
      return Dom.make("span", side, number, Draw.svg(DRAWINGS.tally[marks[index]]));
    }),
};
