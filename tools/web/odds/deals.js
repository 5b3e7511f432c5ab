import { Tiles } from "../game/tiles.js";
import { groupEveryHand } from "./every-hand.js";
import { Question, refusalOf } from "./question.js";

/** @import { Random } from "../game/random.js" */
/** @import { Clause } from "./question.js" */

/**
 * @typedef {{ clause: Clause, isMet: boolean }} Demand
 * @typedef {{ hand: Mask, ways: number, examples?: Mask[] }} Drawing one hand that stands for all that are like it
 * @typedef {{ ways: number, drawings: Drawing[] }} Turn what one seat may draw, each with the deals that can follow
 */

/** In the order of their seats. */
const PLAYERS = [Question.YOU, "left", "partner", "right"];
/** The hands that may be tried, so that no question freezes the page. */
const MOST_TRIES = 2_000_000;

/** @param {number} tiles @param {number} drawn @returns {number} */
const choose = (tiles, drawn) => (drawn ? (choose(tiles - 1, drawn - 1) * tiles) / drawn : 1);

/** The sets of tiles that no demand tells apart. @param {Demand[]} demands */
const kindsOf = (demands) =>
  demands.reduce(
    (kinds, { clause }) => kinds.flatMap((kind) => [kind & clause.tiles, kind & ~clause.tiles]).filter(Boolean),
    [Tiles.ALL],
  );

/** @param {Clause} clause @param {Mask} hand */
function isMetBy(clause, hand) {
  const held = Tiles.size(Question.countedIn(clause, hand));
  return held >= clause.least && held <= clause.most;
}

/** Each seat's demands, in cases that never overlap: an opponent is left, or else right and not left.
 * @param {Clause[]} clauses @returns {Demand[][][]} */
function casesOf(clauses) {
  let cases = [
    PLAYERS.map((who) => clauses.filter((one) => one.who === who).map((clause) => ({ clause, isMet: true }))),
  ];
  for (const clause of clauses.filter(({ who }) => who === Question.EITHER_OPPONENT)) {
    const [met, unmet] = [true, false].map((isMet) => ({ clause, isMet }));
    cases = cases.flatMap(([you, left, partner, right]) => [
      [you, [...left, met], partner, right],
      [you, [...left, unmet], partner, [...right, met]],
    ]);
  }
  return cases;
}

/** @template {{ ways: number }} T @param {T[]} choices @param {number} total their ways @param {Random} random */
function pickByWays(choices, total, random) {
  let rest = random.next() * total;
  for (const choice of choices) {
    rest -= choice.ways;
    if (rest < 0) return choice;
  }
  return choices[choices.length - 1];
}

/** @param {{ ways: number }[]} choices */
const waysOf = (choices) => choices.reduce((total, { ways }) => total + ways, 0);

/** The deals of one case, counted seat by seat as deals.py does. */
class Case {
  /** @param {Demand[][]} demands by seat @param {Deals} all */
  constructor(demands, all) {
    this.all = all;
    /** You come first, and then the seats that are asked about, since the kinds grow fewer as each is settled. */
    this.order = [0, ...[1, 2, 3].sort((one, other) => demands[other].length - demands[one].length)];
    this.demands = this.order.map((seat) => demands[seat]);
    this.kinds = this.order.map((_, step) => kindsOf(this.demands.slice(step).flat()));
    /** @type {Map<string, Turn>} */
    this.turns = new Map();
    this.ways = this.turn(0, Tiles.ALL).ways;
  }

  /** @param {number} step @param {Mask} rest the tiles not yet drawn @returns {Turn} */
  turn(step, rest) {
    if (step === PLAYERS.length) return { ways: 1, drawings: [] };
    const key = `${step}: ${this.kinds[step].map((kind) => Tiles.size(kind & rest))}`;
    let turn = this.turns.get(key);
    if (!turn) {
      const drawings = this.drawings(step, rest)
        .map((one) => ({ ...one, ways: one.ways * this.turn(step + 1, rest & ~one.hand).ways }))
        .filter(({ ways }) => ways > 0);
      turn = { ways: waysOf(drawings), drawings };
      this.turns.set(key, turn);
    }
    return turn;
  }

  /** @param {number} step @param {Mask} rest @returns {Drawing[]} */
  drawings(step, rest) {
    const demands = this.demands[step];
    if (demands.some(({ clause }) => clause.setName === Question.ONE_NUMBER)) return this.all.yourHands(this.kinds[0]);
    const kinds = this.kinds[step].map((kind) => Tiles.list(kind & rest));
    /** @type {Drawing[]} */
    const drawings = [];
    /** @param {number} at the kind to draw from next @param {Mask} hand @param {number} ways @param {number} left tiles in the kinds to come */
    const draw = (at, hand, ways, left) => {
      const room = Tiles.HAND - Tiles.size(hand);
      if (room > left) return;
      if (room === 0) {
        if (++this.all.tries > MOST_TRIES) throw refusalOf("tangled");
        if (demands.every(({ clause, isMet }) => isMetBy(clause, hand) === isMet)) drawings.push({ hand, ways });
        return;
      }
      const tiles = kinds[at];
      for (let drawn = 0, held = hand; drawn <= Math.min(room, tiles.length); held |= 1 << tiles[drawn++]) {
        draw(at + 1, held, ways * choose(tiles.length, drawn), left - tiles.length);
      }
    };
    draw(0, 0, 1, Tiles.size(rest));
    return drawings;
  }

  /** @param {Random} random @returns {Mask[]} by seat */
  sample(random) {
    const hands = [0, 0, 0, 0];
    let rest = Tiles.ALL;
    for (const [step, seat] of this.order.entries()) {
      const { drawings, ways } = this.turn(step, rest);
      const { hand, examples } = pickByWays(drawings, ways, random);
      /** As many of a kind as that hand has, but any of them. @param {Mask} kind */
      const anyOf = (kind) => {
        const tiles = Tiles.list(kind & rest);
        return Tiles.list(kind & hand).flatMap(() => tiles.splice(random.below(tiles.length), 1));
      };
      hands[seat] = examples ? random.pick(examples) : Tiles.mask(this.kinds[step].flatMap(anyOf));
      rest &= ~hands[seat];
    }
    return hands;
  }
}

/** All the deals that fit some clauses: how many there are, and any one of them at random. */
export class Deals {
  /** @param {Clause[]} clauses */
  constructor(clauses) {
    this.clauses = clauses;
    this.tries = 0;
    /** @type {Drawing[] | undefined} */
    this.yours = undefined;
    this.cases = casesOf(clauses)
      .map((demands) => new Case(demands, this))
      .filter(({ ways }) => ways > 0);
    this.count = waysOf(this.cases);
  }

  /** Every case has the same ones. @param {Mask[]} kinds */
  yourHands(kinds) {
    const yours = this.clauses.filter(({ who }) => who === Question.YOU);
    const onLength = yours.filter(({ setName }) => setName === Question.ONE_NUMBER);
    const onTiles = yours.filter((clause) => !onLength.includes(clause));
    const isWanted = (/** @type {number} */ length) =>
      onLength.every(({ least, most }) => length >= least && length <= most);
    this.yours ??= groupEveryHand(isWanted, kinds).filter(({ hand }) => onTiles.every((one) => isMetBy(one, hand)));
    return this.yours;
  }

  /** @param {Random} random @returns {Mask[]} by seat */
  sample(random) {
    return pickByWays(this.cases, this.count, random).sample(random);
  }

  /** The seats that a clause may be about. @param {Clause} clause @returns {Seat[]} */
  static seatsOf({ who }) {
    return who === Question.EITHER_OPPONENT ? [1, 3] : [PLAYERS.indexOf(who)];
  }

  /** The first seat of which a clause is true, if any. @param {Clause} clause @param {Mask[]} hands */
  static seatMeeting(clause, hands) {
    return Deals.seatsOf(clause).find((seat) => isMetBy(clause, hands[seat]));
  }
}
