/** What a hand is played for, and by whom, as in terms.py. */
export class Terms {
  /**
   * @param {{ call: Call, bid: number, bidder: Seat, special?: string, leader?: Seat, leadsTrump?: boolean }} terms
   * `bid` is 0 where it is not known. `special` is "splash" or "plunge", at which partner names trump.
   * `leadsTrump` says that the first lead must be a trump.
   */
  constructor({ call, bid, bidder, special = "", leader, leadsTrump = false }) {
    this.call = call;
    this.bid = bid;
    this.bidder = bidder;
    this.special = special;
    this.leadsTrump = leadsTrump;
    this.namer = Terms.namer(bidder, special);
    this.leader = leader ?? this.namer;
    this.players = call.players.map((turns) => (bidder + turns) % 4);
  }

  /** @param {Seat} bidder @param {string} special @returns {Seat} */
  static namer(bidder, special) {
    return special ? (bidder + 2) % 4 : bidder;
  }

  /** What the bidders still need to make the bid, and the defenders to set it. @param {number[]} points by side */
  needs(points) {
    const [toMake, toSet] = this.call.goals[this.bid];
    const bidders = this.bidder % 2;
    // At Nel-O, each side gets nearer its goal by the tricks that the other takes.
    const making = this.call.aim === "lose_all" ? 1 - bidders : bidders;
    return { toMake: Math.max(0, toMake - points[making]), toSet: Math.max(0, toSet - points[1 - making]) };
  }

  /** @param {number[]} points by side @returns {"made" | "set" | "open"} */
  outcome(points) {
    const { toMake, toSet } = this.needs(points);
    if (toMake === 0) return "made";
    return toSet === 0 ? "set" : "open";
  }

  /** The hand as a scorecard takes it, or null while it is open.
   * @param {number[]} points by side @returns {import("./scorecard.js").Result | null} */
  result(points) {
    const outcome = this.outcome(points);
    if (outcome === "open") return null;
    const bidders = this.bidder % 2;
    const countsPoints = this.call.aim === "points" && !this.special;
    const taken = countsPoints ? points[bidders] : null;
    return { bidders, bid: this.bid, made: outcome === "made", taken };
  }
}
