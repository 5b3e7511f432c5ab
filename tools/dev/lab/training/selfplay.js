import { readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { RULES } from "../../../web/data/rules.js";
import { EACH, positionFeatures, tileFeatures, WHOLE } from "../../../web/engine/features.js";
import { fastKernel } from "../../../web/engine/kernels.js";
import { MOST_ON, Network, SHAPES } from "../../../web/engine/network.js";
import { cellOf, TILE_ROW } from "../../../web/game/masks.js";
import { Random } from "../../../web/game/random.js";
import { Tiles } from "../../../web/game/tiles.js";
import { GAMES, trainingGame } from "./deals.js";

/** @import { PackedPosition } from "../../../web/engine/packed-position.js" */

// Plays the trainer's games with the site's own scripts. It prints the network's shapes; then, for each line
// that it reads, it plays some games and writes a lesson for every choice in them. lessons.py is the other end.

/** A lesson is the inputs for the position, then for each of seven slots a tile's inputs, whether it is there, and whether it won. */
const SLOT = EACH.total + 2;
const LESSON = WHOLE.total + Tiles.HAND * SLOT;
/** How far a seat's whims move its merits. Most seats are careful, but a reader plays differently. */
const WHIMS = [0.03, 0.03, 0.06, 0.06, 0.12, 0.12, 0.25, 0.5];
/** The share of choices made at random, so that the network also learns what follows a blunder. */
const BLUNDERS = 0.04;
/** How often a choice that looks settled is played out all the same. */
const SELDOM = 0.25;
/** A hand looks settled when its chance is further than this from a half. */
const SETTLED = 0.47;
/** A tile's chance of being tried starts above 1, so that a near tie always is, and falls so fast as it looks worse. */
const TRYING = { start: 1.3, slope: 8 };
/** An example stops short of so many plays. */
const EXAMPLE_PLAYS = 20;

const network = new Network(fastKernel(readFileSync(new URL("../../../web/engine/kernel.wasm", import.meta.url))));
const on = new Int32Array(MOST_ON);

/** The tiles worth the cost of playing out: those in doubt, and now and then the rest.
 * @param {Tile[]} legal just considered by the network @param {Tile} usual @param {Random} random */
function worthTrying(legal, usual, random) {
  const chance = (/** @type {Tile} */ tile) => network.chance(tile);
  const top = Math.max(...legal.map(chance));
  const looksSettled = Math.abs(top - 0.5) > SETTLED;
  if (looksSettled && random.next() > SELDOM) return [];
  return legal.filter((tile) => {
    if (tile === usual) return true;
    const behind = top - chance(tile);
    return random.next() < Math.max(SELDOM, TRYING.start - TRYING.slope * behind);
  });
}

/** Copies the inputs that were last listed in `on` into a lesson. @param {Uint8Array} lesson @param {number} start @param {number} count */
function record(lesson, start, count) {
  for (let at = 0; at < count; at++) lesson[start + on[at]]++;
}

/** Plays some tiles out in the same deal, so that luck falls on all of them alike.
 * @param {PackedPosition} position @param {Mask[]} hands @param {Float64Array | undefined} whims @param {Tile[]} tiles
 * @param {boolean[]} made by tile, whether the bid is made: filled in where it is not yet known
 * @param {Uint8Array} lesson */
function teach(position, hands, whims, tiles, made, lesson) {
  const held = hands[position.turn] & position.rest;
  const after = position.copy();
  const isBiddersTurn = position.turn % 2 === 0;
  record(lesson, 0, positionFeatures(position, held, on));
  for (const [slot, tile] of tiles.entries()) {
    const start = WHOLE.total + slot * SLOT;
    record(lesson, start, tileFeatures(position, held, tile, on));
    if (made[tile] === undefined) {
      network.playOut(after.become(position).play(tile), hands, whims);
      made[tile] = after.isWonBy(0);
    }
    const isWon = isBiddersTurn ? made[tile] : !made[tile];
    lesson[start + EACH.total] = 1;
    lesson[start + EACH.total + 1] = isWon ? 1 : 0;
  }
}

/** @param {Random} random @param {number} wanted how many lessons */
function play(random, wanted) {
  // The last game is played to its end, so there is room for a lesson on each of its tiles.
  const lessons = new Uint8Array((wanted + RULES.tiles.length) * LESSON);
  const whims = new Float64Array(RULES.seats.length * TILE_ROW);
  for (let done = 0; done < wanted; ) {
    const { hands, position } = trainingGame(random);
    for (const [seat, hand] of hands.entries()) {
      const scale = random.pick(WHIMS);
      for (const tile of Tiles.list(hand)) whims[cellOf(seat, tile)] = 2 * scale * (random.next() - random.next());
    }
    /** How the game ends if everyone goes on as usual, once that has been played out. @type {boolean | undefined} */
    let ending;
    while (position.isOpen) {
      const legal = Tiles.list(position.legal(hands[position.turn]));
      let tile = network.choose(position, hands[position.turn], whims);
      if (legal.length > 1) {
        const tiles = worthTrying(legal, tile, random);
        /** @type {boolean[]} */
        const made = [];
        if (ending !== undefined) made[tile] = ending;
        if (tiles.length > 1) {
          teach(position, hands, whims, tiles, made, lessons.subarray(done * LESSON));
          done++;
        }
        if (random.next() < BLUNDERS) tile = random.pick(legal);
        ending = made[tile];
      }
      position.play(tile);
    }
  }
  return lessons.subarray(0, wanted * LESSON);
}

/** Positions of every kind, reached by random play, and a lesson for each. @param {number} wanted */
function examples(wanted) {
  const random = new Random(wanted);
  const lessons = new Uint8Array(wanted * LESSON);
  const positions = Array.from({ length: wanted }, (_, number) => {
    const { hands, position } = GAMES[number % GAMES.length](random);
    const played = [];
    for (let plays = random.below(EXAMPLE_PLAYS); plays > 0; plays--) {
      const tile = random.pick(Tiles.list(position.legal(hands[position.turn])));
      if (!position.copy().play(tile).isOpen) break;
      played.push(tile);
      position.play(tile);
    }
    const hand = hands[position.turn];
    const { tables, bid, bidClasses } = position;
    teach(position, hands, undefined, Tiles.list(position.legal(hand)), [], lessons.subarray(number * LESSON));
    return { call: tables.call.name, bid, bidClasses, hand, played };
  });
  return { positions, lessons };
}

console.log(JSON.stringify(SHAPES));
for await (const line of createInterface({ input: process.stdin })) {
  const job = JSON.parse(line);
  if (job.weights) network.weights.set(new Float32Array(new Uint8Array(readFileSync(job.weights)).buffer));
  const { lessons, positions } = job.examples
    ? examples(job.examples)
    : { lessons: play(new Random(...job.seeds), job.wanted), positions: [] };
  writeFileSync(job.lessons, lessons);
  console.log(JSON.stringify(positions));
}
