import { RULES } from "../data/rules.js";
import { callNamed } from "../game/calls.js";
import { cellOf, lowestTile, withoutLowest } from "../game/masks.js";
import { Tiles } from "../game/tiles.js";
import { BID_CLASSES } from "./bid-classes.js";

/** @import { PackedPosition } from "./packed-position.js" */

/*
 * What the network is told: lists of the inputs that are on. It sees its own tiles, what is left and the voids, but
 * not who played what. So it cannot read a private signal, and self-play has no reason to invent one.
 * A change here needs a new training.
 */

const { size } = Tiles;
const SUITS = RULES.suits.length;
const SET = RULES.tiles.length;
const DOUBLES = Tiles.mask(Tiles.list(Tiles.ALL).filter((tile) => Tiles.shows(tile, RULES.doubles)));
/** The seven numbers are one kind of contract, since their tiles are renamed. */
const KINDS = [
  "doubles",
  "follow-me",
  "follow-me-doubles-low",
  "follow-me-doubles-suit",
  "nel-o-doubles-suit",
  "nel-o-doubles-high",
  "nel-o-doubles-low",
  "nel-o-doubles-reversed",
];
const KIND_OF = new Map(KINDS.map((name, kind) => [callNamed(name), kind + 1]));

/** Gives each group of inputs its place. @template {string} Name @param {Record<Name, number>} sizes */
function laidOut(sizes) {
  /** @type {Record<string, number>} */
  const places = {};
  let total = 0;
  for (const [name, length] of Object.entries(sizes)) {
    places[name] = total;
    total += length;
  }
  return /** @type {Record<Name | "total", number>} */ ({ ...places, total });
}

/** Inputs about the whole position. */
export const WHOLE = laidOut({
  own: SET,
  unseen: SET,
  ownAtNelO: SET,
  unseenAtNelO: SET,
  ownCount: SET,
  unseenCount: SET,
  ownBoss: SET,
  voids: 3 * SUITS,
  bidClasses: 4 * BID_CLASSES.total,
  kind: KINDS.length + 1,
  seatAndPlace: 16,
  held: 8,
  toSet: 14,
  toMake: 10,
  trumps: 8,
  trumpsOut: 8,
  offs: 6,
  opponentsMayTrump: 1,
  suit: SUITS,
  ahead: 4,
  pot: 6,
  potDecides: 4,
  higherOut: 5,
  canBeat: 1,
});

/** Inputs about one tile that may be played. */
export const EACH = laidOut({
  name: SET,
  worth: 3,
  trump: 1,
  double: 1,
  role: 4,
  above: 4,
  below: 4,
  ownAbove: 3,
  ownBelow: 3,
  countDrawn: 4,
  voids: 3,
  decides: 4,
  threats: 4,
  mayBeTrumped: 1,
  partnerMayWin: 2,
  catches: 4,
  soleCatches: 3,
  soleCountCatch: 1,
  soleDucks: 3,
  soleAnswers: 3,
  guardsCount: 1,
  betterChoices: 3,
});

/** Picks one of four inputs, by whether each of two things is so. @param {boolean} first @param {boolean} second */
const oneOfFour = (first, second) => (first ? 1 : 0) + (second ? 2 : 0);

/** Writes the inputs that are on into `on`, one of them twice for a ten, and returns how many.
 * @param {PackedPosition} position @param {Mask} held @param {Int32Array} on */
export function positionFeatures(position, held, on) {
  const { tables, turn, down, barred, pot, toMake, toSet } = position;
  const { names, trumps, worth, follows, suitNames } = tables;
  const unseen = position.rest & ~held;
  const plane = tables.isLow ? WHOLE.ownAtNelO : WHOLE.own;
  let n = 0;
  let offs = 0;
  for (let rest = position.rest; rest; rest = withoutLowest(rest)) {
    const tile = lowestTile(rest);
    const bit = 1 << tile;
    const isOwn = (held & bit) !== 0;
    // Each group for unseen tiles comes straight after the same group for its own.
    const name = isOwn ? names[tile] : SET + names[tile];
    on[n++] = plane + name;
    for (let points = worth[tile]; points > 0; points -= 5) on[n++] = WHOLE.ownCount + name;
    if (!isOwn) continue;
    const isBoss = (tables.above[tile] & unseen) === 0;
    if (isBoss) on[n++] = WHOLE.ownBoss + name;
    else if ((trumps & bit) === 0) offs++;
  }
  for (let step = 1; step < 4; step++) {
    const ruledOut = barred[(turn + step) % 4] & unseen;
    if (!ruledOut) continue;
    for (let suit = 0; suit < SUITS; suit++) {
      const out = follows[suit] & unseen;
      const isVoid = out !== 0 && (out & ~ruledOut) === 0;
      if (isVoid) on[n++] = WHOLE.voids + (step - 1) * SUITS + suitNames[suit];
    }
  }
  for (let seat = 0; seat < 4; seat++) {
    on[n++] = WHOLE.bidClasses + seat * BID_CLASSES.total + position.bidClasses[seat];
  }
  on[n++] = WHOLE.kind + (KIND_OF.get(tables.call) ?? 0);
  on[n++] = WHOLE.seatAndPlace + turn * 4 + down;
  on[n++] = WHOLE.held + size(held);
  on[n++] = WHOLE.toSet + toSet;
  on[n++] = WHOLE.toMake + Math.ceil(toMake / 5);
  on[n++] = WHOLE.trumps + size(held & trumps);
  on[n++] = WHOLE.trumpsOut + size(unseen & trumps);
  on[n++] = WHOLE.offs + Math.min(offs, 5);
  const barredToBothOpponents = barred[(turn + 1) % 4] & barred[(turn + 3) % 4];
  if (unseen & trumps & ~barredToBothOpponents) on[n++] = WHOLE.opponentsMayTrump;
  if (!down) return n;
  const beaters = tables.beaters[cellOf(position.suit, position.best)];
  on[n++] = WHOLE.suit + suitNames[position.suit];
  on[n++] = WHOLE.ahead + ((position.ahead + 4 - turn) % 4);
  on[n++] = WHOLE.pot + Math.min((pot - 1) / 5, 5);
  on[n++] = WHOLE.potDecides + oneOfFour(pot >= toSet, pot >= toMake);
  on[n++] = WHOLE.higherOut + Math.min(size(unseen & beaters & follows[position.suit]), 4);
  if (position.legal(held) & beaters) on[n++] = WHOLE.canBeat;
  return n;
}

/** The same for one legal tile. @param {PackedPosition} position @param {Mask} held @param {Tile} tile @param {Int32Array} on */
export function tileFeatures(position, held, tile, on) {
  const { tables, turn, down, barred } = position;
  const { trumps, count, answers, catches } = tables;
  const bit = 1 << tile;
  const unseen = position.rest & ~held;
  const mates = tables.mates[tile];
  const above = tables.above[tile];
  const worth = tables.worth[tile];
  const suit = down ? position.suit : tables.leads[tile];
  const following = tables.follows[suit];
  const isAhead = !down || (tables.beaters[cellOf(suit, position.best)] & bit) !== 0;
  const isFollowing = (following & bit) !== 0;
  const beaters = tables.beaters[cellOf(suit, isAhead ? tile : position.best)];
  const pot = position.pot + worth;
  let n = 0;
  on[n++] = EACH.name + tables.names[tile];
  on[n++] = EACH.worth + worth / 5;
  if (bit & trumps) on[n++] = EACH.trump;
  if (bit & DOUBLES) on[n++] = EACH.double;
  on[n++] = EACH.role + oneOfFour(isAhead, isFollowing);
  on[n++] = EACH.above + Math.min(size(above & unseen), 3);
  on[n++] = EACH.below + Math.min(size(mates & ~above & unseen), 3);
  on[n++] = EACH.ownAbove + Math.min(size(above & held), 2);
  on[n++] = EACH.ownBelow + Math.min(size(mates & ~above & held), 2);
  const fivesDrawn = size(mates & unseen & count) + size(mates & unseen & tables.tens); // a ten counts twice
  on[n++] = EACH.countDrawn + Math.min(fivesDrawn, 3);
  for (let step = 1; step < 4; step++) {
    const mayFollow = mates & unseen & ~barred[(turn + step) % 4];
    if (!mayFollow) on[n++] = EACH.voids + step - 1;
  }
  on[n++] = EACH.decides + oneOfFour(pot >= position.toSet, pot >= position.toMake);

  // What those still to play in this trick may do to it.
  let theirs = 0;
  let partners = 0;
  let seat = turn;
  for (let place = down + 1; place < tables.size; place++) {
    seat = tables.next[seat];
    const mayBeatIt = unseen & ~barred[seat] & beaters;
    const isOpponent = seat % 2 !== turn % 2;
    if (isOpponent) theirs |= mayBeatIt;
    else partners = mayBeatIt;
  }
  on[n++] = EACH.threats + Math.min(size(theirs & following), 3);
  if (theirs & ~following) on[n++] = EACH.mayBeTrumped;
  if (partners & following) on[n++] = EACH.partnerMayWin;
  else if (partners) on[n++] = EACH.partnerMayWin + 1; // only by trumping

  // What it would do on a later trick that no other tile in the hand can.
  let answered = 0;
  let caught = 0;
  let ducked = 0;
  let guarded = 0;
  for (let rest = held & ~bit; rest; rest = withoutLowest(rest)) {
    const other = lowestTile(rest);
    answered |= answers[other];
    caught |= catches[other];
    ducked |= answers[other] & ~catches[other];
    if (tables.worth[other]) guarded |= answers[other];
  }
  const leads = answers[tile] & unseen;
  on[n++] = EACH.catches + Math.min(size(leads & catches[tile]), 3);
  on[n++] = EACH.soleCatches + Math.min(size(leads & catches[tile] & ~caught), 2);
  if (leads & catches[tile] & ~caught & count) on[n++] = EACH.soleCountCatch;
  on[n++] = EACH.soleDucks + Math.min(size(leads & ~catches[tile] & ~ducked), 2);
  on[n++] = EACH.soleAnswers + Math.min(size(leads & ~answered), 2);
  if (leads & guarded) on[n++] = EACH.guardsCount;
  on[n++] = EACH.betterChoices + Math.min(size(position.legal(held) & tables.beaters[cellOf(suit, tile)]), 2);
  return n;
}
