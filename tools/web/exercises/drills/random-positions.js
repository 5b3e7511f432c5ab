import { RULES } from "../../data/rules.js";
import { Auction } from "../../game/auction.js";
import { HouseRules } from "../../game/house-rules.js";
import { Position } from "../../game/position.js";
import { Terms } from "../../game/terms.js";
import { Tiles } from "../../game/tiles.js";

/** @import { Random } from "../../game/random.js" */

/** One question in so many is about a special contract, at a table that has any. */
const RARITY = 4;

/** Random legal play under a table's rules, so that a drill only ever shows a position that could happen there. */
export class RandomPositions {
  /** @param {HouseRules} rules @param {string} habit the one to drill, or nothing for any */
  constructor(rules = new HouseRules(), habit = "") {
    this.habit = habit;
    this.rules = rules;
    this.calls = new Auction(0, rules).callsAt(RULES.lowestBid).filter(({ name }) => RULES.calls[name]);
    this.specials = rules.contracts.map((name) => RULES.specials[name]);
    this.isInPoints = rules.scoring === "points";
  }

  /** Now and then, one of these. With none it draws no number, so a seeded link asks what it always has.
   * @template T @param {Random} random @param {T[]} items @returns {T | null} */
  static rarely(random, items) {
    if (!items.length) return null;
    return random.below(RARITY) === 0 ? random.pick(items) : null;
  }

  /** @param {Random} random @param {(special: Call) => boolean} fits the question @returns {Call} */
  call(random, fits) {
    return RandomPositions.rarely(random, this.specials.filter(fits)) ?? random.pick(this.calls);
  }

  /** @param {Random} random @param {number} tricks @param {(special: Call) => boolean} fits */
  play(random, tricks, fits) {
    const call = this.call(random, fits);
    const hands = random.deal().map(Tiles.mask);
    const position = new Position(new Terms({ call, bid: 0, bidder: 0 }));
    for (let plays = 0; plays < tricks * call.players.length; plays++) {
      const tile = random.pick(Tiles.list(position.legal(hands[position.turn])));
      hands[position.turn] ^= 1 << tile;
      position.play(tile);
    }
    return { position, hands };
  }
}
