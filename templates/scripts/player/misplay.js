import { Tiles } from "../game/tiles.js";
import { Words } from "../game/words.js";
import { Contrast } from "./contrast.js";
import { Misfollow } from "./misfollow.js";
import { Mislead } from "./mislead.js";

/** @import { Lesson } from "./contrast.js" */
/** @import { Motives } from "./motives.js" */

/** Says why one tile is better than another, by the first fact of the position in which the two differ. */
export const Misplay = {
  /** @param {import("./outlook.js").Outlook} outlook @param {Tile} chosen @param {Tile} best */
  explain(outlook, chosen, best) {
    const Kind = outlook.packed.ranks.isLow ? AtNelO : outlook.position.table.length ? Misfollow : Mislead;
    const [topic, reason] = new Kind(outlook, chosen, best).lesson();
    return { topic, reason: Words.capital(reason) };
  },
};

class AtNelO extends Contrast {
  /** @returns {Lesson} */
  lesson() {
    const { own, best, yours, better, ranks } = this;
    const under = (/** @type {Motives} */ { tile, unseen }) => Tiles.size(unseen & ranks.catches[tile]);
    const topic = this.seat ? "nel-o-defense" : "nel-o";
    if (!this.position.table.length) {
      return [
        topic,
        `lead low, so that ${this.seat ? "the bidder" : "an opponent"} must go over it. ${Words.capital(yours)}: ${own.atNelO()}. ${Words.capital(better)}: ${best.atNelO()}.`,
      ];
    }
    if (!this.seat && own.isAhead && !best.isAhead)
      return [topic, `${yours} went ahead in the trick. ${Words.capital(better)} stays under, and cannot take it.`];
    if (this.seat && own.isAhead && !best.isAhead && best.ahead === 0)
      return [
        topic,
        `${yours} went over the bidder. ${Words.capital(better)} stays under, and leaves the bidder ahead.`,
      ];
    if (this.seat && own.later.includes(0) && own.isAhead && own.best !== best.best) {
      return [
        topic,
        `the bidder had only to stay under ${yours}. After ${better}, the tile to stay under is the ${Tiles.name(best.best)}.`,
      ];
    }
    if (under(best) > under(own))
      return [
        topic,
        `be rid of high tiles while it is safe. ${Words.capital(better)} was over ${Words.counted(under(best), "unseen lead")}, and ${yours} over ${under(own) || "none"}.`,
      ];
    return [
      topic,
      `what matters here is the tile that you keep. In the tricks to come, ${yours} is of more use than ${better}.`,
    ];
  }
}
