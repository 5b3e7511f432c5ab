import { Turn } from "../../web/coach/habits/turn.js";
import { Tables } from "../../web/coach/tables.js";
import { NETWORK } from "../../web/engine/trained-network.js";
import { Random } from "../../web/game/random.js";
import { Tiles } from "../../web/game/tiles.js";
import { summed } from "./results.js";

/** Two tiles to compare at one turn, or nothing if the question does not arise there.
 * @typedef {(turn: Turn) => Tile[] | undefined} Question */
/** @typedef {{ name: string, ask: Question, gains: number[] }} Study */

/** 1 if the seat to play goes on to win after a tile, and otherwise 0. @param {Turn} turn @param {Mask[]} hands @param {Tile} tile */
function winsAfter({ position, seat }, hands, tile) {
  const after = position.copy().play(tile);
  NETWORK.playOut(after, hands);
  return after.isWonBy(seat) ? 1 : 0;
}

/** Adds to each study whose question arises at this turn, and gives the rest.
 * @param {Study[]} studies @param {Turn} turn @param {Mask[]} hands */
function tryAt(studies, turn, hands) {
  const waiting = [];
  for (const study of studies) {
    const pair = study.ask(turn);
    if (pair) study.gains.push(winsAfter(turn, hands, pair[0]) - winsAfter(turn, hands, pair[1]));
    else waiting.push(study);
  }
  return waiting;
}

/**
 * How many more hands in a hundred the first tile of each question wins than the second. The network plays each game up
 * to the first turn at which the question arises, and then plays on from both tiles with every hand hidden from the rest.
 * @param {Record<string, Question>} questions @param {(random: Random) => import("../../web/coach/tables.js").Table} deal
 * @param {{ positions: number, seed: number }} settings
 */
export function experiment(questions, deal, { positions, seed }) {
  /** @type {Study[]} */
  const studies = Object.entries(questions).map(([name, ask]) => ({ name, ask, gains: [] }));
  for (let game = 0; studies.some(({ gains }) => gains.length < positions); game++) {
    const table = deal(new Random(seed, game));
    const { hands } = table;
    const { packed } = Tables.seen(table, table.hands[0]);
    let waiting = studies.filter(({ gains }) => gains.length < positions);
    while (packed.isOpen && waiting.length) {
      const hand = hands[packed.turn];
      const hasChoice = Tiles.size(packed.legal(hand)) > 1;
      if (hasChoice) waiting = tryAt(waiting, new Turn(packed, hand), hands);
      packed.play(NETWORK.choose(packed, hand));
    }
  }
  return Object.fromEntries(studies.map(({ name, gains }) => [name, summed(gains)]));
}
