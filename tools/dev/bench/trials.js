import { Jobs } from "../../web/coach/jobs.js";
import { Tables } from "../../web/coach/tables.js";
import { RULES } from "../../web/data/rules.js";
import { Random } from "../../web/game/random.js";
import { Tiles } from "../../web/game/tiles.js";
import { Tricks } from "../../web/game/tricks.js";
import { Dom } from "../../web/ui/dom.js";

/** @import { Position } from "../../web/game/position.js" */

/** Plays the tile that is hinted, or else makes the main move, or else asks for a hint. @param {HTMLElement} board */
function followHint(board) {
  const kinds = [".hinted", ".bidding button", ".primary:not([hidden])", "[data-action=hint]"];
  const [button] = kinds.flatMap((kind) => Dom.all(kind, board));
  button.click();
}

/** Nobody taps in the very frame in which the table changes. */
const REACTION_FRAMES = 6;

/** It keeps a duel's random choices apart from the numbers that dealt it. */
const RIVALS_SEED = 99;

/** What the benchmark runs inside the built pages. */
export const Trials = {
  /** From a tap on a question to its answer, laid out. @param {string} question */
  ask(question) {
    const starter = Object.assign(document.querySelector(".starters button") ?? document.body, { value: question });
    const started = performance.now();
    starter.dispatchEvent(new Event("click"));
    document.body.getBoundingClientRect();
    return performance.now() - started;
  },

  /** Milliseconds from a tap until the answer is laid out. @param {string} value */
  tap(value) {
    const button = Dom.find(`.tool :is(.picker, .losses) button[value="${value}"]`);
    const started = performance.now();
    button.click();
    document.body.getBoundingClientRect();
    return performance.now() - started;
  },

  /** Plays two hands of a game by their hints, with the shake between them, and gives the milliseconds of every frame.
   * @returns {Promise<number[]>} */
  frames: () =>
    new Promise((done) => {
      const board = Dom.find(".board");
      /** @type {number[]} */
      const times = [];
      let last = 0;
      let framesAtRest = 0;
      let handsLeft = 2;
      requestAnimationFrame(function frame(now) {
        if (last) times.push(now - last);
        last = now;
        const isResting = !board.matches("[data-thinking]") && !document.getAnimations().length;
        const awaitsScore = board.matches("[data-phase=over]:has(.finale:empty)");
        framesAtRest = isResting && !awaitsScore ? framesAtRest + 1 : 0;
        if (framesAtRest === REACTION_FRAMES) {
          framesAtRest = 0;
          if (board.dataset.phase === "over") handsLeft--;
          if (handsLeft === 0) return done(times);
          followHint(board);
        }
        requestAnimationFrame(frame);
      });
    }),

  /** Milliseconds for each move that needed thought. It runs in the page, since a worker cannot be slowed.
   * @param {number} deals */
  thinking(deals) {
    /** @type {number[]} */
    const times = [];
    for (let seed = 0; seed < deals; seed++) {
      Trials.play(seed, (view, legal) => {
        const started = performance.now();
        if (legal.length === 1) return legal[0];
        const { tile } = Jobs.hintTile(view);
        times.push(performance.now() - started);
        return tile;
      });
    }
    return times;
  },

  /** Plays a seeded contract, and says which side wins how many marks.
   * @param {number} seed @param {(view: View, legal: Tile[], position: Position) => Tile} choose */
  play(seed, choose) {
    const table = Tables.byTheRule(new Random(seed));
    const { packed } = Tables.seen(table, table.hands[0]);
    /** @type {Tile[]} */
    const played = [];
    while (packed.isOpen) {
      const { view, legal, position } = Tables.seen(table, table.hands[packed.turn], played);
      const tile = choose(view, legal, position);
      played.push(tile);
      packed.play(tile);
    }
    return { winners: packed.isWonBy(0) ? 0 : 1, marks: RULES.bids[packed.bid].marks };
  },

  /** Leads its strongest tile. Wins as cheaply as it can unless partner is ahead; otherwise throws its least.
   * @param {Tile[]} choices @param {Position} position */
  simple(choices, { call, table }) {
    const above = (/** @type {Tile} */ tile) => Tiles.size(Tricks.above(call, tile));
    const lowestFirst = [...choices].sort((a, b) => above(b) - above(a));
    const isTrump = (/** @type {Tile} */ tile) => Tiles.has(call.trumps, tile);
    const legal = [...lowestFirst.filter((tile) => !isTrump(tile)), ...lowestFirst.filter(isTrump)];
    if (!table.length) return legal[legal.length - 1];
    const partnerAhead = Tricks.winner(call, table) === table.length - 2;
    const winner = legal.find((tile) => !partnerAhead && Tricks.winner(call, [...table, tile]) === table.length);
    return winner ?? legal.find((tile) => !RULES.tiles[tile].count) ?? legal[0];
  },

  /** Marks the computer wins, and marks at stake, playing one deal from each side.
   * @param {string} rival @param {number} seed */
  duel(rival, seed) {
    const random = new Random(seed, RIVALS_SEED);
    const results = [0, 1].map((side) => {
      const { winners, marks } = Trials.play(seed, (view, legal, position) => {
        if (position.turn % 2 === side) return Jobs.play(view);
        return rival === "random" ? random.pick(legal) : Trials.simple(legal, position);
      });
      return { won: winners === side ? marks : 0, staked: marks };
    });
    return [results[0].won + results[1].won, results[0].staked + results[1].staked];
  },
};
