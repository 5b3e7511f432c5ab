/** Who shook, as one seat sees the table. That seat is counted from the bidder.
 * @param {Seat} seat @param {number[]} bids all four, from the shaker's left @returns {Seat} */
export function shakerSeenFrom(seat, bids) {
  const winnersPlace = bids.indexOf(Math.max(...bids));
  const fromBidder = 3 - winnersPlace; // the shaker speaks last
  return (fromBidder + 4 - seat) % 4;
}
