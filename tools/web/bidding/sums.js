import { BIDDING } from "../data/bidding.js";
import { RULES } from "../data/rules.js";
import { lowestTile, withoutLowest } from "../game/masks.js";
import { Tiles } from "../game/tiles.js";
import { Tricks } from "../game/tricks.js";

const { rule, forMarks } = BIDDING;
const { doubles: DOUBLES, "follow-me": FOLLOW_ME } = RULES.calls;
const CALLS = BIDDING.preference.map((name) => RULES.calls[name]);

/** What a tile adds to a hand's total. @param {Call} call @param {Tile} tile */
function addedByTile(call, tile) {
  const { high, low, count } = RULES.tiles[tile];
  if (Tiles.has(call.trumps, tile)) return rule.by_rank[Tiles.size(Tricks.above(call, tile))];
  if (high === low) return rule.double;
  return count > 0 ? -rule.count_off : 0;
}

/** @param {Call} call */
function addedByCall(call) {
  if (call === DOUBLES) return -rule.doubles_as_trump;
  return call === FOLLOW_ME ? rule.follow_me : 0;
}

/** By tile: the tiles above it in the suit that it leads, the top one of that suit, and what it adds. @param {Call} call */
const factsOf = (call) =>
  RULES.tiles.map((_, tile) => ({
    above: Tricks.above(call, tile),
    top: call.ranking[call.leads[tile]][0],
    adds: addedByTile(call, tile),
  }));

const FACTS = new Map(CALLS.map((call) => [call, factsOf(call)]));

/** Sorts calls that can be named to the front, and then by strength, by total and by length. @param {Sum} a @param {Sum} b */
function bestFirst(a, b) {
  if (a.canBeNamed !== b.canBeNamed) return a.canBeNamed ? -1 : 1;
  if (a.strength !== b.strength) return b.strength - a.strength;
  if (a.total !== b.total) return b.total - a.total;
  return Tiles.size(b.trumps) - Tiles.size(a.trumps);
}

/** One hand under one call, by the rule of nine, as in sums.py. The judge adds up thousands a move, so it is lean. */
export class Sum {
  /** @param {Mask} hand @param {Call} call */
  constructor(hand, call) {
    this.hand = hand;
    this.call = call;
    this.facts = FACTS.get(call) ?? [];
    this.trumps = hand & call.trumps;
    /** What the call itself adds. */
    this.forCall = addedByCall(call);
    const isShort = call.trumps !== 0 && Tiles.size(this.trumps) < rule.enough_trumps;
    /** What too few trumps take off. */
    this.forShortness = isShort ? -rule.short_trumps : 0;
    this.total = this.forCall + this.forShortness;
    this.bosses = 0;
    /** The offs whose suit's top tile is in another hand. */
    this.bare = 0;
    for (let rest = hand; rest; rest = withoutLowest(rest)) {
      const tile = lowestTile(rest);
      const { above, top } = this.facts[tile];
      const isBoss = (above & ~hand) === 0;
      if (isBoss) this.bosses |= 1 << tile;
      else if (!Tiles.has(call.trumps, tile) && !Tiles.has(hand, top)) this.bare |= 1 << tile;
      this.total += this.adds(tile);
    }
    this.offs = hand & ~(this.trumps | this.bosses);
    this.laydown = !this.bare && call.suits.every((suit) => this.runs(suit));
  }

  /** The hand under each call that the table allows, with the one to name first. @param {Mask} hand */
  static all(hand, calls = CALLS) {
    const sums = CALLS.filter((call) => calls.includes(call)).map((call) => new Sum(hand, call));
    return sums.sort(bestFirst);
  }

  /** The strength of a hand under its best call. @param {Mask} hand */
  static strongest(hand) {
    let strongest = 0;
    for (const call of CALLS) {
      // Follow me and a lone trump are so seldom best that the judge's guesses can do without them.
      if (Tiles.size(hand & call.trumps) > 1) strongest = Math.max(strongest, new Sum(hand, call).strength);
    }
    return strongest;
  }

  /** What one of its tiles adds. @param {Tile} tile */
  adds(tile) {
    return this.call === FOLLOW_ME && Tiles.has(this.bosses, tile) ? rule.boss : this.facts[tile].adds;
  }

  /** Whether every tile that leads this suit must win, as in laydowns.py. @param {Suit} suit */
  runs(suit) {
    const { hand, call } = this;
    const leads = Tiles.mask(call.ranking[suit].filter((tile) => call.leads[tile] === suit)) & hand;
    const emptiesSuit = Tiles.size(leads & this.bosses) >= Tiles.size(call.follows[suit] & ~hand);
    const areAllBosses = (leads & ~this.bosses) === 0;
    return emptiesSuit || (suit !== call.trump && areAllBosses);
  }

  get canBeNamed() {
    if (this.call.trumps) return this.trumps !== 0;
    return Tiles.size(this.bosses) >= rule.fewest_bosses || this.laydown;
  }

  get hasTopTrump() {
    return (this.trumps & this.bosses) > 0;
  }

  get isForMarks() {
    const isLong = Tiles.size(this.trumps) - Tiles.size(this.offs) >= rule.spare_trumps;
    return this.laydown || (isLong && !this.bare && Tiles.size(this.trumps & this.bosses) >= 2);
  }

  get strength() {
    if (this.laydown) return forMarks + 1;
    return this.isForMarks ? forMarks : this.total;
  }
}
