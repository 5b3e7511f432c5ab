/// <reference path="../../ui/draw.js" />
/// <reference path="../deal.js" />

/** Pictures of a deal: the felt, and the facts that stay in view above it. */
const TableView = {
  /** @param {Deal} deal */
  felt(deal, plays = deal.played.length) {
    if (!deal.call) return TableView.auction(deal);
    const { leader, tiles } = deal.course(plays).latest;
    const labels = Draw.seatsFrom(leader);
    if (!tiles.length) labels[0] = RULES.seats[leader];
    const places = Draw.places(tiles, deal.call, labels);
    return Dom.make("div.felt", ...places.map((place, turn) => Dom.make(`div.seat-${(leader + turn) % 4}`, place)));
  },

  /** @param {Deal} deal */
  auction(deal) {
    const seats = RULES.seats.map((_, index) => {
      const seat = deal.seatOfBid(index);
      const said = index < deal.bids.length ? Words.capital(Words.bid(deal.bids[index])) : "…";
      const label = RULES.seats[seat] + (seat === deal.shaker ? " shook" : "");
      return Dom.make(`div.place.seat-${seat}`, Dom.make("span.place-label", label), Dom.make("span.said", said));
    });
    return Dom.make("div.felt", ...seats);
  },

  /** @param {Deal} deal */
  facts(deal, plays = deal.played.length) {
    const { call, bid, bidder } = deal;
    const course = call && deal.course(plays);
    const led = course?.latest.tiles[0];
    const needs = course ? Object.values(course.needs(bid)).map(String) : ["–", "–"];
    const [ours, theirs] = bidder % 2 ? needs.reverse() : needs;
    return Draw.facts([
      ["Trump", call ? Words.capital(call.trump === null ? "none" : call.spoken) : "–"],
      ["Led", call && led !== undefined ? Words.capital(RULES.suits[call.leads[led]]) : "–"],
      [bid ? `${RULES.seats[bidder]} bid` : "Bid", bid ? String(bid) : "–"],
      ["We need", ours],
      ["They need", theirs],
    ]);
  },

  /** @param {number[]} marks */
  score: (marks) => ["We", "They"].map((side, index) => Dom.make("span", side, Draw.svg(DRAWINGS.tally[marks[index]]))),
};
