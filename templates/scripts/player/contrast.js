import { RULES } from "../data/rules.js";
import { Tiles } from "../game/tiles.js";
import { Words } from "../game/words.js";
import { Motives } from "./motives.js";

/** @import { Outlook } from "./outlook.js" */

/** A key of coach/topics.js, and the reason. @typedef {[string, string]} Lesson */

/** The reader's tile beside a better one, in one position. */
export class Contrast {
  /** @param {Outlook} outlook @param {Tile} chosen @param {Tile} best */
  constructor(outlook, chosen, best) {
    this.own = new Motives(outlook, chosen);
    this.best = new Motives(outlook, best);
    this.yours = `the ${Tiles.name(chosen)}`;
    this.better = `the ${Tiles.name(best)}`;
    this.position = outlook.position;
    this.ranks = outlook.packed.ranks;
    this.seat = outlook.seat;
  }

  /** @param {Motives} play */
  isTrump({ tile }) {
    return Tiles.has(this.ranks.trumps, tile);
  }

  /** "the 6-6 or 6-5": those that can beat a tile without trumping it. @param {Motives} play */
  above(play) {
    const tiles = Tiles.list(play.threats() & this.ranks.follows[play.suit]);
    return tiles.length > 2
      ? `any of ${tiles.length} unseen ${RULES.suits[play.suit]}`
      : `the ${Tiles.listed(tiles, "or")}`;
  }

  /** What is at stake, for the end of a sentence. */
  get stakes() {
    const { toSet } = this.position.needs;
    if (this.own.needsEveryTrick) return `one ${this.seat % 2 ? "trick would set" : "lost trick would set"} the bid`;
    return this.seat % 2
      ? `your side needed ${toSet} more to set the bid`
      : `the bid could spare only ${Words.counted(toSet - 1, "more point")}`;
  }
}
