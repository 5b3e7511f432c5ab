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
    const ahead = Tricks.winner(call, table);
    const isPartners = ahead === table.length - 2;
    const isSafe = isPartners && this.holds(call.leads[table[0]], table[ahead]);
    const overtakes = Tricks.winner(call, [...table, tile]) === table.length;
    const { merit, reason } = overtakes
      ? this.overtake(tile, isPartners, isSafe)
      : this.stayUnder(tile, table[ahead], isPartners, isSafe);
    return { merit: merit - this.value(tile), reason };
  }

  /** @param {Tile} tile @param {boolean} isPartners @param {boolean} isSafe @returns {Opinion} */
  overtake(tile, isPartners, isSafe) {
    const { call } = this;
    const suit = call.leads[this.course.table[0]];
    const { count } = RULES.tiles[tile];
    const home = count ? " and brings your count home" : "";
    const it = Tiles.has(call.follows[suit], tile) ? "It" : "You cannot follow suit, and this trump";
    if (isSafe) return { merit: 50 + count, reason: `It takes the lead from partner${home}.` };
    if (this.holds(suit, tile)) {
      return { merit: 70 + count, reason: `${it} ${this.threats.length ? "should take" : "takes"} the trick${home}.` };
    }
    return {
      merit: (isPartners ? 35 : 50) - 4 * count,
      reason: `${it} goes ahead, so an opponent must spend a better tile to win.`,
    };
  }

  /** @param {Tile} tile @param {Tile} best @param {boolean} isPartners @param {boolean} isSafe @returns {Opinion} */
  stayUnder(tile, best, isPartners, isSafe) {
    const { call, course } = this;
    const { count } = RULES.tiles[tile];
    if (isSafe) {
      const partner = this.threats.length ? "Partner should take this trick" : "Partner has this trick";
      if (count) return { merit: 70 + count, reason: `${partner}, so add ${count} points to it.` };
      return { merit: 60, reason: `${partner}, so you need not try to win it.` };
    }
    const strength = call.strength[call.leads[course.table[0]]];
    const partnerMayBeat = Tiles.list(this.mayHold((course.turn + 2) % 4)).some((t) => strength[t] > strength[best]);
    if (isPartners || (course.table.length === 1 && partnerMayBeat)) {
      if (count) return { merit: 20 - 2 * count, reason: "It is a gamble that partner takes this trick." };
      return { merit: 40, reason: "It risks no count on a trick that is still in doubt." };
    }
    if (count) return { merit: 10 - 2 * count, reason: "It gives up count, which is sometimes the lesser loss." };
    return { merit: 40, reason: "It lets the opponents have this trick, and adds no count to it." };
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
    const rank = Tiles.size(Tricks.above(this.call, tile)) / 100; // of two equals, spend the smaller
    return (Tiles.has(this.call.trumps, tile) ? 12 : 0) + (above ? 4 - above / 2 : 8) - rank;
  }
}
