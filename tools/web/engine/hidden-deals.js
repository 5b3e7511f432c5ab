import { commonFactor } from "../game/chance.js";

/** @import { Layouts } from "../game/layouts.js" */
/** @import { Random } from "../game/random.js" */
/** @import { Clue } from "./clues.js" */

/** With no more layouts than this, every one is tried. It is enough for three hidden hands of three tiles. */
const FEW = 1680;
/** A deal is light if it weighs less than this share of a typical one, among those that carry the weight. */
const LIGHT = 0.8;
const GOLDEN_SECTION = 0.618034;

/** Lets through every heavy deal and a few of the light, made heavier to stand for the rest, so that no bias enters. */
class Sieve {
  /** @param {Clue} clue */
  constructor(clue) {
    this.clue = clue;
    this.sum = 0;
    this.squares = 0;
  }

  /** The deal's new weight, or 0. @param {number} weight @param {Random} random */
  pass(weight, random) {
    const mesh = this.sum ? (LIGHT * this.squares) / this.sum : 0;
    this.sum += weight;
    this.squares += weight * weight;
    if (weight >= mesh) return weight;
    return random.next() * mesh < weight ? mesh : 0;
  }
}

/** Deals the tiles that one seat cannot see. Each deal comes at most once, weighed by how well it fits the clues. */
export class HiddenDeals {
  /** @param {Layouts} layouts @param {Int32Array} known by seat, the tiles not in doubt @param {Clue[]} clues @param {Random} random */
  constructor(layouts, known, clues, random) {
    this.layouts = layouts;
    this.known = known;
    this.sieves = clues.map((clue) => new Sieve(clue));
    this.random = random;
    this.isThorough = layouts.total <= FEW;
    /** The latest deal, and how many have been looked at. */
    this.hands = new Int32Array(4);
    this.drawn = 0;
    // Steps of the golden section spread more evenly over the layouts than chance would.
    this.number = random.below(layouts.total);
    this.step = Math.ceil(GOLDEN_SECTION * layouts.total) + random.below(Math.sqrt(layouts.total));
    // A step that shares no factor with the total comes to every layout before it repeats one.
    while (commonFactor(this.step, layouts.total) > 1) this.step++;
  }

  get isSpent() {
    return this.drawn === this.layouts.total;
  }

  /** Looks at one more deal, and gives its weight: 0 if it is not worth playing. */
  draw() {
    const { hands, layouts } = this;
    this.drawn++;
    this.number = (this.number + this.step) % layouts.total;
    hands.set(this.known);
    layouts.deal(this.number, hands);
    let weight = 1;
    for (const sieve of this.sieves) {
      weight *= sieve.clue(hands);
      if (!this.isThorough) weight = sieve.pass(weight, this.random);
      if (!weight) break;
    }
    return weight;
  }
}
