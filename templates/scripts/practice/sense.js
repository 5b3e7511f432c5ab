/// <reference path="../game/course.js" />

/** @typedef {{ merit: number, reason: string }} Opinion */

/** What a sensible player thinks of a play, from what one seat can see. It breaks ties, and words the hints. */
class Sense {
  /** @param {Course} course @param {Mask} hand of the player whose turn it is */
  constructor(course, hand) {
    this.course = course;
    this.call = course.call;
    this.hand = hand;
    this.unseen = Tiles.ALL & ~course.gone & ~hand;
    const { turn, table } = course;
    /** Opponents who have yet to play to this trick. */
    this.threats = [1, 3].filter((turns) => table.length + turns < Tricks.SIZE).map((turns) => (turn + turns) % 4);
  }

  /** @param {Tile} tile @returns {Opinion} */
  of(tile) {
    return this.course.table.length ? this.follow(tile) : this.lead(tile);
  }

  /** @param {Tile} tile @returns {Opinion} */
  lead(tile) {
    const { call, course } = this;
    const suit = call.leads[tile];
    const { count } = RULES.tiles[tile];
    const isBidders = course.turn % 2 === course.bidder % 2;
    const trumpsAbout = this.threats.some((seat) => this.mayHold(seat) & call.trumps);
    const holds = this.holds(suit, tile);
    if (suit === call.trump && holds) {
      if (!trumpsAbout) return { merit: 50, reason: "Your opponents have no trumps left, so it must win." };
      return { merit: isBidders ? 90 : 45, reason: "No opponent has a higher trump, so it wins and draws theirs." };
    }
    if (holds && !trumpsAbout) return { merit: 80 + count, reason: "Your opponents can neither beat it nor trump it." };
    if (holds) {
      const reason = `No opponent has a higher tile in ${RULES.suits[suit]}, so it wins unless it is trumped.`;
      return { merit: 60 - count, reason };
    }
    if (suit === call.trump) {
      const reason = "It may lose, but it draws trumps and can force out a higher one.";
      return { merit: (isBidders ? 62 : 10) - 5 * count - this.value(tile), reason };
    }
    const drawn = Tiles.count(Tiles.list(this.unseen & call.follows[suit]));
    if (count)
      return { merit: 15 - count, reason: "It puts count on the table, in the hope that partner can take it." };
    if (!drawn)
      return { merit: 30, reason: `No count is out in ${RULES.suits[suit]}, so this is a cheap trick to lose.` };
    const reason = `It risks no count of your own, and gives partner a chance at the count in ${RULES.suits[suit]}.`;
    return { merit: isBidders ? 30 - drawn : 31, reason };
  }

  /** @param {Tile} tile @returns {Opinion} */
  follow(tile) {
    const { call } = this;
    const { table } = this.course;
    const suit = call.leads[table[0]];
    const { count } = RULES.tiles[tile];
    const ahead = Tricks.winner(call, table);
    const partnerAhead = ahead === table.length - 2;
    const cost = this.value(tile);
    if (partnerAhead && this.holds(suit, table[ahead])) {
      const lead = this.threats.length ? "Partner should take this trick" : "Partner has this trick";
      if (count) return { merit: 70 + count - cost, reason: `${lead}, so add ${count} points to it.` };
      return { merit: 60 - cost, reason: `${lead}, so save your better tiles.` };
    }
    if (Tricks.winner(call, [...table, tile]) === table.length) {
      const how = Tiles.has(call.follows[suit], tile) ? "It" : "You cannot follow suit, and this trump";
      if (this.holds(suit, tile)) {
        const wins = this.threats.length ? "should take the trick" : "takes the trick";
        return { merit: 70 + count - cost, reason: `${how} ${wins}${count ? " and brings your count home" : ""}.` };
      }
      const reason = `${how} goes ahead, so the next player must spend a better tile to win.`;
      return { merit: (partnerAhead ? 35 : 50) - 4 * count - cost, reason };
    }
    if (count) {
      const hope = partnerAhead || table.length === 1;
      const reason = hope
        ? "It is a gamble that partner takes this trick."
        : "This count is lost, but the rest of your hand matters more.";
      return { merit: 20 - 2 * count - cost, reason };
    }
    return { merit: 40 - cost, reason: "It gives away no count on a trick that your side may not win." };
  }

  /** Whether no opponent still to play can go higher, unless by a trump that nothing has warned of.
   * @param {Suit} suit @param {Tile} tile */
  holds(suit, tile) {
    const { call } = this;
    const strength = call.strength[suit];
    return this.threats.every((seat) => {
      const possible = this.mayHold(seat);
      return Tiles.list(possible & call.follows[suit] || possible).every((other) => strength[other] < strength[tile]);
    });
  }

  /** @param {Seat} seat @returns {Mask} */
  mayHold(seat) {
    return this.unseen & ~this.course.barred[seat];
  }

  /** How much a tile is worth keeping: trumps most, then tiles that few can beat. @param {Tile} tile */
  value(tile) {
    const above = Tiles.size(Tricks.above(this.call, tile) & this.unseen);
    return (Tiles.has(this.call.trumps, tile) ? 12 : 0) + (above ? 4 - above / 2 : 8);
  }
}
