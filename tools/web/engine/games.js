import { Tally } from "./tally.js";

/** The games that the judge has played: each deal, and how it went after each choice. The coach's reasons come from here. */
export class Games extends Tally {
  /** @param {Tile[]} tiles the choices */
  constructor(tiles) {
    super(tiles.length);
    this.tiles = tiles;
    /** @type {Int32Array[]} */
    this.deals = [];
    /** By choice, then deal: the tiles played from that choice on. @type {Tile[][][]} */
    this.lines = tiles.map(() => []);
  }

  /** Lets one choice stand for another that is just as good. @param {number} choice @param {number} standIn */
  share(choice, standIn) {
    const own = this.tiles[choice];
    const other = this.tiles[standIn];
    /** @param {Tile} tile */
    const swapped = (tile) => {
      if (tile === own) return other;
      if (tile === other) return own;
      return tile;
    };
    this.wins[choice] = this.wins[standIn];
    this.lines[choice] = this.lines[standIn].map((line) => line.map(swapped));
  }

  /** One tile's chance, in the deals that another was tried in too. @param {Tile} tile @param {Tile} other */
  chanceBeside(tile, other) {
    const games = this.after(tile).slice(0, this.after(other).length);
    const weightOf = (/** @type {typeof games} */ some) => some.reduce((sum, { weight }) => sum + weight, 0);
    return weightOf(games.filter(({ isWon }) => isWon)) / weightOf(games);
  }

  /** Each deal in which a tile was tried. @param {Tile} tile */
  after(tile) {
    const at = this.tiles.indexOf(tile);
    return this.lines[at].map((line, deal) => ({
      line,
      hands: this.deals[deal],
      weight: this.weights[deal],
      isWon: this.wins[at][deal] === 1,
    }));
  }
}
