import { RULES } from "../data/rules.js";
import { Notation } from "./notation.js";
import { Tiles } from "./tiles.js";

/** One play as it was written down. Its tile is null if it was forgotten. @typedef {{ tile: Tile | null, seat?: Seat }} Noted */

/** @type {Record<string, Seat>} */
const SEATS = { you: 0, me: 0, i: 0, left: 1, partner: 2, right: 3 };
const SEAT = `\\b(?:${Object.keys(SEATS).join("|")})\\b`;
/** "Trick 1:" or "T1", or a bare "1:", "1." or "1)" that stands before a whole tile or a seat. */
const TRICK_NUMBER = new RegExp(
  String.raw`\bt(?:rick)? *#?[1-7]\b(?!-\d)[:.)]?|(?<=^|[\s,;])[1-7](?:[:.)] *(?=\d[-–/|]\d|\?|${SEAT})|[:.)] +(?=\d:?\d|[a-z[]))`,
  "gi",
);
/** Question marks for a forgotten tile, or a seat with any verb after it: "Left led". */
const MARKS = new RegExp(String.raw`(\?+|${SEAT}(?:[ :]+(?:led|leads?|plays?|played)\b)?)`, "i");

/** @param {Noted} play */
function written({ tile, seat }) {
  const name = tile === null ? "?" : Tiles.name(tile);
  return seat === undefined ? name : `${RULES.seats[seat]} ${name}`;
}

/** A tile is tried in a forgotten place together with so many of the later ones. */
const GAPS_AHEAD = 1;

/** @param {(Tile | null)[]} tiles @returns {Tile[]} */
function beforeGap(tiles) {
  const gap = tiles.includes(null) ? tiles.indexOf(null) : tiles.length;
  return tiles.slice(0, gap).filter((tile) => tile !== null);
}

/** The tiles that could fill the first forgotten place. Two are enough to show that it is in doubt.
 * @param {(Tile | null)[]} tiles @param {(tiles: Tile[]) => boolean} couldBe @param {number} ahead @returns {Tile[]} */
function fillings(tiles, couldBe, ahead) {
  const gap = tiles.indexOf(null);
  const fitting = [];
  for (const tile of Tiles.list(Tiles.ALL).filter((one) => !tiles.includes(one))) {
    const filled = tiles.map((one, at) => (at === gap ? tile : one));
    if (!couldBe(beforeGap(filled))) continue;
    const looksFurther = ahead > 0 && filled.includes(null);
    if (looksFurther && !fillings(filled, couldBe, ahead - 1).length) continue;
    fitting.push(tile);
    if (fitting.length === 2) break;
  }
  return fitting;
}

/** The play of a hand as people write it down: with trick numbers, seats, and ? for a tile that they forget. */
export const Transcript = {
  /** @param {string} text @returns {Noted[]} */
  read(text) {
    /** @type {Noted[]} */
    const plays = [];
    /** @type {Seat | undefined} */
    let seat;
    const pieces = Notation.tidy(text).replace(TRICK_NUMBER, ",").split(MARKS);
    for (const [at, piece] of pieces.entries()) {
      const isMark = at % 2 === 1; // `split` puts each mark between the runs of tiles on either side of it
      if (isMark && !piece.startsWith("?")) {
        const [name] = piece.toLowerCase().split(/[ :]/);
        seat = SEATS[name];
        continue;
      }
      const tiles = isMark ? [null] : Notation.tiles(piece);
      for (const tile of tiles) {
        plays.push({ tile, seat });
        seat = undefined;
      }
    }
    const remembered = plays.map(({ tile }) => tile).filter((tile) => tile !== null);
    Notation.tiles(Notation.write(remembered)); // it refuses a tile that is there twice
    return plays;
  },

  /** The tiles as far as they can be told. A grade rests on all that a seat saw, so it can go no further.
   * @param {Noted[]} plays @param {(tiles: Tile[]) => boolean} couldBe whether a hand could have begun so @returns {Tile[]} */
  known(plays, couldBe) {
    const tiles = plays.map(({ tile }) => tile);
    while (tiles.includes(null)) {
      const gap = tiles.indexOf(null);
      const fitting = fillings(tiles, couldBe, GAPS_AHEAD);
      if (fitting.length !== 1) return beforeGap(tiles);
      tiles[gap] = fitting[0];
    }
    return beforeGap(tiles);
  },

  /** @param {Noted[]} plays */
  write: (plays) => plays.map(written).join(","),
};
