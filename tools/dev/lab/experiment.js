import { Turn } from "../../web/coach/habits/turn.js";
import { Tables } from "../../web/coach/tables.js";
import { NETWORK } from "../../web/engine/trained-network.js";
import { Random } from "../../web/game/random.js";
import { Tiles } from "../../web/game/tiles.js";
import { summed } from "./results.js";

/** Two tiles to compare at one turn, or nothing if the question does not arise there.
 * @typedef {(turn: Turn) => Tile[] | undefined} Question */

/**
 * How many more hands in a hundred the first tile of each question wins than the second. The network plays each game up
 * to the first turn at which the question arises, and then plays on from both tiles with every hand hidden from the rest.
 * @param {Record<string, Question>} questions @param {(random: Random) => import("../../web/coach/tables.js").Table} deal
 * @param {{ positions: number, seed: number }} settings
 */
export function experiment(questions, deal, { positions, seed }) {
  const studies = Object.entries(questions).map(([name, ask]) => ({ name, ask, gains: /** @type {number[]} */ ([]) }));
  for (let game = 0; studies.some(({ gains }) => gains.length < positions); game++) {
    const table = deal(new Random(seed, game));
    const { hands } = table;
    const { packed } = Tables.seen(table, table.hands[0]);
    let waiting = studies.filter(({ gains }) => gains.length < positions);
    for (; packed.isOpen && waiting.length; packed.play(NETWORK.choose(packed, hands[packed.turn]))) {
      if (Tiles.size(packed.legal(hands[packed.turn])) === 1) continue;
      const turn = new Turn(packed, hands[packed.turn]);
      waiting = waiting.filter(({ ask, gains }) => {
        const wins = ask(turn)?.map((tile) => {
          const after = packed.copy().play(tile);
          NETWORK.playOut(after, hands);
          return Number(after.isWonBy(turn.seat));
        });
        if (wins) gains.push(wins[0] - wins[1]);
        return !wins;
      });
    }
  }
  return Object.fromEntries(studies.map(({ name, gains }) => [name, summed(gains)]));
}
