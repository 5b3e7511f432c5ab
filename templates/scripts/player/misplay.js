import { RULES } from "../data/rules.js";
import { Tiles } from "../game/tiles.js";
import { Words } from "../game/words.js";
import { Motives } from "./motives.js";

/** @import { Outlook } from "./outlook.js" */

/** A key of coach/topics.js, and the reason. @typedef {[string, string]} Lesson */

/** Says why one tile is better than another, by the first fact of the position in which the two differ. */
export class Misplay {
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

  explain() {
    const { own, best, position } = this;
    const [topic, reason] = this.ranks.isLow
      ? this.atNelO()
      : !position.table.length
        ? this.lead()
        : best.isAhead || own.isAhead
          ? this.contest()
          : (this.giving() ?? this.keeping());
    return { topic, reason: Words.capital(reason) };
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

  /** @returns {Lesson} */
  lead() {
    const { own, best, yours, better, seat, ranks } = this;
    const topic = ["bidders-lead", "defenders-lead", "partners-lead", "defenders-lead"][seat];
    const isTop = (/** @type {Motives} */ play) => !(play.threats() & ranks.follows[play.suit]);
    const theirTrumps = Tiles.size(own.toCome(false) & ranks.trumps);
    if (own.count && !isTop(own) && best.count < own.count) {
      return [
        "count",
        `${yours} could be beaten by ${this.above(own)}, so it put ${own.count} in count at risk when ${this.stakes}. ${this.leadOf(best)}`,
      ];
    }
    if (this.isTrump(best) && !this.isTrump(own) && theirTrumps && seat % 2 === 0) {
      const out = `${Words.counted(theirTrumps, "trump")} ${theirTrumps > 1 ? "were" : "was"} still out`;
      if (!isTop(best))
        return [
          "no-double",
          `${out}. Even if ${better} loses, it draws trumps, and that makes the rest of your hand safer.`,
        ];
      return [
        "pulling",
        `${out}, and ${isTop(own) ? `an opponent could trump ${yours}` : `${yours} could lose the lead before they were drawn`}. Pull with ${better}, which cannot be beaten.`,
      ];
    }
    if (this.isTrump(own) && !this.isTrump(best)) {
      if (!theirTrumps)
        return [
          "last-trump",
          `the opponents had no trumps left, so there was nothing to pull. Kept back, ${yours} wins you the lead when you need it.`,
        ];
      if (seat % 2)
        return [topic, `leading trump does the bidder’s work, and spends one of yours. ${this.leadOf(best)}`];
      if (seat) return [topic, `leading trump makes partner spend one too. ${this.leadOf(best)}`];
      if (isTop(own))
        return [
          "last-trump",
          `another round of trumps left you ${Tiles.size(own.kept & ranks.trumps) || "none"} to get back in with. ${this.leadOf(best)}`,
        ];
    }
    if (isTop(best) && !isTop(own)) {
      const lesson = own.needsEveryTrick && !seat ? "every-trick" : topic;
      return [lesson, `${yours} could be beaten by ${this.above(own)}. ${this.leadOf(best)}`];
    }
    if (this.isTrump(own) && !isTop(own))
      return ["no-double", `${yours} could be beaten by ${this.above(own)}. ${this.leadOf(best)}`];
    if (!own.threats() && !best.threats() && best.count <= own.count) {
      return [
        topic,
        `neither tile can be beaten, so what matters is the order: ${yours} is the better one to have left.`,
      ];
    }
    if (own.threats() && isTop(own) && best.threats() && isTop(best) && best.count > own.count) {
      return [topic, `only a trump can beat either tile, but ${better} brings home ${best.count} in count if it wins.`];
    }
    return [isTop(own) ? topic : seat % 2 ? topic : "offs", `${this.leadOf(own)} ${this.leadOf(best)}`];
  }

  /** What a lead does, as a sentence. @param {Motives} play */
  leadOf(play) {
    const { ranks } = this;
    const [tile, suit] = [`The ${Tiles.name(play.tile)}`, RULES.suits[play.suit]];
    const out = play.needsEveryTrick ? 0 : Tiles.count(Tiles.list(play.unseen & ranks.follows[play.suit]));
    const voids = play.later.filter((other) => this.position.voids[other].has(play.suit));
    const foe = voids.find(
      (other) => other % 2 !== this.seat % 2 && play.unseen & ranks.trumps & ~this.position.barred[other],
    );
    const drawn = this.isTrump(play) ? [] : Tiles.list(play.unseen & ranks.follows[play.suit] & ranks.count);
    const draws = out && drawn.length ? `, and may draw out the ${Tiles.listed(drawn, "or")}` : "";
    const brings = play.count ? `, and brings home ${play.count} in count if it wins` : draws;
    const trumpsOut = Tiles.size(play.unseen & ranks.trumps);
    const since = trumpsOut && !this.isTrump(play) ? ", since neither opponent has a trump left" : "";
    if (!play.threats()) return `${tile} cannot be beaten${since}${brings.replace(" if it wins", "")}.`;
    if (foe !== undefined) return `${tile} calls for ${suit}, which an opponent had run out of and could trump.`;
    if (play.fearsOnlyTrumps) return `${tile} can lose only to a trump (${trumpsOut} unseen)${brings}.`;
    if (this.isTrump(play))
      return `${tile} draws trumps, and costs ${play.count ? `${play.count} in count` : "no count of yours"} if it loses.`;
    if (voids.some((other) => other % 2 === this.seat % 2))
      return `${tile} calls for ${suit}, which partner had run out of.`;
    const higher = Tiles.size(play.unseen & ranks.above[play.tile]);
    if (play.needsEveryTrick) return `${tile} had ${Words.counted(higher, "unseen tile")} above it in ${suit}.`;
    if (play.count) return `${tile} puts ${play.count} in count on a trick that partner may win, and ${this.stakes}.`;
    return `${tile} calls for ${suit}, with ${out ? `${out} in count` : "no count"} out and ${Words.counted(higher, "tile")} above it.`;
  }

  /** When either tile would go ahead in the trick. @returns {Lesson} */
  contest() {
    const { own, best, yours, better, position } = this;
    const pot = Tiles.count(position.table);
    const trick = pot && !own.needsEveryTrick ? `a trick with ${pot} in count on it` : "the trick";
    const takes = best.threats() ? "goes ahead" : "wins it";
    const topic = this.seat % 2 ? "defending" : this.seat ? "helping" : "budget";
    if (!own.isAhead) {
      if (!own.wasPartners)
        return [
          topic,
          `you left an opponent ahead in ${trick}, when ${this.stakes}. ${Words.capital(better)} ${takes}.`,
        ];
      if (own.threats())
        return [
          topic,
          `partner was ahead, but an opponent was still to play. ${Words.capital(better)} ${best.threats() ? "is harder to beat" : `makes sure of ${trick}`}.`,
        ];
      if (best.count > own.count)
        return ["count", `the trick was safe either way, and ${better} brings home ${best.count} in count.`];
      return [topic, `the trick was safe either way, but ${better} puts you on lead instead of partner.`];
    }
    if (own.count > best.count && own.threats()) {
      return [
        "count",
        `an opponent still to play could beat ${yours}, so it put ${own.count} in count at risk when ${this.stakes}.`,
      ];
    }
    if (!best.isAhead) {
      const kept = `${Words.capital(better)} ${best.count && best.wasPartners ? `gives ${best.count} in count, and ` : ""}keeps ${yours} for a later trick.`;
      if (own.wasPartners)
        return [
          best.count ? "count" : "helping",
          `${this.isTrump(own) && !Tiles.has(this.ranks.follows[own.suit], own.tile) ? "you trumped a trick that partner was winning" : "partner was already ahead"}. ${kept}`,
        ];
      return [topic, `${yours} was spent on ${pot ? trick : "a trick with no count on it yet"}. ${kept}`];
    }
    if (Tiles.size(own.threats()) > Tiles.size(best.threats())) {
      return [
        topic,
        `an opponent still to play could beat ${yours}. ${Words.capital(better)} ${best.threats() ? "is harder to beat" : `makes sure of ${trick}`}.`,
      ];
    }
    if (best.count > own.count)
      return [
        "count",
        `either tile goes ahead, but ${better} ${best.threats() ? "can bring" : "brings"} home ${best.count} in count.`,
      ];
    return ["keeping", `${better} goes ahead too, and keeps ${yours} for a later trick.`];
  }

  /** When neither goes ahead, and they differ in count. @returns {Lesson | undefined} */
  giving() {
    const { own, best, yours, better } = this;
    const isOurs = own.wasPartners;
    const isSure = isOurs ? !own.threats() : !own.threats(true);
    if (best.count > own.count) {
      const gift = `${better} adds ${best.count} in count`;
      if (isOurs && isSure)
        return ["count", `partner had the trick won, and ${gift} to it. You may not get another chance.`];
      if (isOurs)
        return [
          "count",
          `partner was ahead, and ${own.fearsOnlyTrumps ? "only a trump could change that" : this.stakes}. It was worth the risk: ${gift}.`,
        ];
      if (!isSure)
        return [
          "risking",
          `partner was still to play and could win the trick, and ${this.stakes}. It was worth the risk: ${gift}.`,
        ];
    }
    if (own.count > best.count) {
      const suit = RULES.suits[this.ranks.leads[own.tile]];
      const isBoss = !(own.unseen & this.ranks.above[own.tile]);
      const saves = `Play ${better}, and keep it${isBoss ? `: it was the top tile left in ${suit}` : " for a better chance"}.`;
      if (!isOurs && isSure)
        return ["count", `the opponents had the trick won, and ${yours} gave them ${own.count} in count. ${saves}`];
      if (!isOurs)
        return [
          "risking",
          `an opponent was ahead, so ${yours} staked ${own.count} in count on partner’s winning the trick. ${saves}`,
        ];
      if (!isSure)
        return [
          "count",
          `an opponent still to play could beat partner, so ${yours} put ${own.count} in count at risk. ${saves}`,
        ];
    }
  }

  /** When the trick is the same either way, and what matters is the tile that stays in hand. @returns {Lesson} */
  keeping() {
    const { own, best, yours, better, ranks } = this;
    const topic = own.needsEveryTrick && this.seat % 2 ? "stopping" : "keeping";
    const suitOf = (/** @type {Motives} */ { tile }) => RULES.suits[ranks.leads[tile]];
    const [over, under] = [
      (/** @type {Motives} */ { tile, unseen }) => Tiles.size(unseen & ranks.above[tile]),
      (/** @type {Motives} */ { tile, unseen }) => Tiles.size(unseen & ranks.catches[tile]),
    ];
    const emptied = this.isTrump(best) ? undefined : best.emptied;
    if (this.isTrump(own) && !this.isTrump(best))
      return [topic, `${yours} was a trump, and could not win this trick. Play ${better}, and keep it.`];
    if (topic === "stopping" && under(own) > under(best)) {
      return [
        topic,
        `keep what can catch the bidder’s last lead. ${Words.capital(yours)} could beat ${Words.counted(under(own), "unseen tile")}, and ${better} ${under(best) ? `only ${under(best)}` : "none"}.`,
      ];
    }
    if (!over(own) && over(best))
      return [
        topic,
        `${yours} was the top tile left in ${suitOf(own)}, and could have won a trick later. Play ${better}, which was not.`,
      ];
    if (this.seat === 0 && over(best) > over(own))
      return [
        "offs",
        `this was a chance to be rid of your worse off. ${Words.capital(better)} had ${Words.counted(over(best), "unseen tile")} above it, and ${yours} ${over(own) || "none"}.`,
      ];
    if (emptied !== undefined && emptied !== own.emptied && !own.needsEveryTrick) {
      return [
        "voiding",
        `${better} was your last tile in ${RULES.suits[emptied]}. Without it, you are free to ${best.kept & ranks.trumps ? "trump" : "throw what you like on"} that suit, which still had count out.`,
      ];
    }
    const guarded = Tiles.list(own.kept & ranks.count).find((tile) => (own.kept & ranks.mates[own.tile]) === 1 << tile);
    if (guarded !== undefined && guarded !== best.tile && !own.needsEveryTrick) {
      return [
        "count",
        `without ${yours}, a lead of ${suitOf(own)} forces out your ${Tiles.name(guarded)}. Play ${better}, and keep that guard.`,
      ];
    }
    if (under(own) > under(best))
      return [
        topic,
        `${yours} could still beat ${Words.counted(under(own), "unseen lead")}, and ${better} ${under(best) ? `only ${under(best)}` : "none"}. Keep the one that can win a trick.`,
      ];
    return [
      topic,
      `neither tile wins this trick, so what matters is the one that you keep. In the tricks to come, ${yours} is of more use than ${better}.`,
    ];
  }

  /** @returns {Lesson} */
  atNelO() {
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
