import { RULES } from "../data/rules.js";
import { Tiles } from "./tiles.js";

const COUNTS = RULES.tiles.map(({ count }) => count).filter(Boolean);
const ALL_COUNT = COUNTS.reduce((total, count) => total + count);
const FIVE_TILES = COUNTS.filter((count) => count === 5).length;
/** Four tiles have room for all the count but a five. */
const MOST_IN_A_TRICK = ALL_COUNT - 5;

export const Losses = {
  /** Whether tricks worth these points can all come from one hand, as in scoring.py. @param {number[]} tricks */
  arePossible(tricks) {
    const counts = tricks.map((points) => points - 1);
    const left = counts.reduce((rest, count) => rest - count, ALL_COUNT);
    const needingAFive = counts.filter((count) => count % 10 !== 0).length;
    const roomLeft = (Tiles.HAND - tricks.length) * MOST_IN_A_TRICK;
    return needingAFive <= FIVE_TILES && left >= 0 && left <= roomLeft;
  },
};
