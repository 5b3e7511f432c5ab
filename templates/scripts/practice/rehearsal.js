import { RULES } from "../data/rules.js";
import { Position } from "../game/position.js";
import { Terms } from "../game/terms.js";
import { Tiles } from "../game/tiles.js";
import { Tricks } from "../game/tricks.js";

/** @import { Random } from "../game/random.js" */

/** Random legal play, so that a drill only ever shows a position that could happen. */
export const Rehearsal = {
  /** @param {Random} random @param {number} tricks */
  play(random, tricks) {
    const call = random.pick(Object.values(RULES.calls));
    const hands = random.deal().map(Tiles.mask);
    const position = new Position(new Terms({ call, bid: 0, bidder: 0 }));
    for (let plays = 0; plays < tricks * Tricks.SIZE; plays++) {
      const tile = random.pick(Tiles.list(position.legal(hands[position.turn])));
      hands[position.turn] ^= 1 << tile;
      position.play(tile);
    }
    return { position, hands };
  },
};
