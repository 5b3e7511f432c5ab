import { RULES } from "../data/rules.js";
import { cellOf, TILE_ROW } from "../game/masks.js";
import { Tiles } from "../game/tiles.js";
import { Tricks } from "../game/tricks.js";

const EVERY_TILE = RULES.tiles.map((_, tile) => tile);
const TOP_NUMBER = 6;

/** @param {(tile: Tile) => boolean} test @returns {Mask} */
const those = (test) => Tiles.mask(EVERY_TILE.filter(test));

/** A numbered trump becomes sixes, and the numbers above it move down to fill its place. @param {Suit} suit @param {Call} call */
function renamed(suit, { trump }) {
  if (trump === null || trump === RULES.doubles || suit === RULES.doubles) return suit;
  if (suit === trump) return TOP_NUMBER;
  return suit > trump ? suit - 1 : suit;
}

/** A contract's tables as typed arrays, for code that plays millions of tiles. */
export class ContractTables {
  /** @type {Map<Call, ContractTables>} */
  static known = new Map();

  /** @param {Call} call */
  constructor(call) {
    this.call = call;
    this.trumps = call.trumps;
    this.isLow = call.aim === "lose_all";
    this.hasSuits = call.suits.length > 0;
    this.size = call.players.length;
    /** By seat: who plays next in the trick. */
    this.next = new Int8Array(4);
    for (const [place, seat] of call.players.entries()) this.next[seat] = call.players[(place + 1) % this.size];
    this.leads = Int8Array.from(call.leads);
    this.follows = Int32Array.from(call.follows);
    this.worth = Int8Array.from(EVERY_TILE, (tile) => Tricks.points([tile], call) - 1);
    this.count = those((tile) => this.worth[tile] > 0);
    this.tens = those((tile) => this.worth[tile] > 5);

    /** By `cellOf(suit led, tile)`: the tiles that beat it, and those that whoever plays it cannot hold. */
    this.beaters = new Int32Array(RULES.suits.length * TILE_ROW);
    this.denied = new Int32Array(RULES.suits.length * TILE_ROW);
    for (const [suit, strength] of call.strength.entries()) {
      const led = call.leads.indexOf(suit);
      for (const tile of strength.keys()) {
        this.beaters[cellOf(suit, tile)] = those((other) => strength[other] > strength[tile]);
        this.denied[cellOf(suit, tile)] = Tricks.denied(call, tile, led);
      }
    }
    /** By tile: the rest of the suit that it leads, and those of them above it. */
    this.mates = Int32Array.from(EVERY_TILE, (tile) => call.follows[call.leads[tile]] & ~(1 << tile));
    this.above = Int32Array.from(EVERY_TILE, (tile) => Tricks.above(call, tile));
    /** By tile: the leads that it follows, and those of them that it beats. */
    this.answers = Int32Array.from(EVERY_TILE, (tile) => those((lead) => Tiles.has(this.mates[lead], tile)));
    this.catches = Int32Array.from(EVERY_TILE, (tile) => those((lead) => Tiles.has(this.above[lead], tile)));

    /** Suits and tiles renamed so that a numbered trump is always sixes, which lets seven calls share one lesson. */
    this.suitNames = Int8Array.from(RULES.suits, (_, suit) => renamed(suit, call));
    this.names = Int8Array.from(RULES.tiles, ({ high, low }) => {
      const ends = [this.suitNames[high], this.suitNames[low]];
      return Tiles.of(Math.max(...ends), Math.min(...ends));
    });
  }

  /** How often an outside tile could beat one of a hand's, or at Nel-O could be led under it. @param {Mask} hand */
  weakSpots(hand) {
    const relation = this.isLow ? this.catches : this.above;
    return Tiles.list(hand).reduce((total, tile) => total + Tiles.size(relation[tile] & ~hand), 0);
  }

  /** @param {Call} call */
  static of(call) {
    const tables = ContractTables.known.get(call) ?? new ContractTables(call);
    ContractTables.known.set(call, tables);
    return tables;
  }
}
