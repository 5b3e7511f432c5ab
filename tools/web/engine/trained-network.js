import { NETWORK_FILES } from "../data/network.js";
import { RULES } from "../data/rules.js";
import { ContractTables } from "./contract-tables.js";
import { bestKernel, WORD_BYTES } from "./kernels.js";
import { Network, SHAPES } from "./network.js";
import { PackedPosition } from "./packed-position.js";

/** A device that needs this long for ten positions does so many times less thinking. */
const CRAWLING_MS = 3;
const CRAWLING_COST = 16;
/** It is timed so many times, and the quickest counts, since a script starts slowly on any device. */
const TIMINGS = 12;
const ANY_HAND = 0b1111111;

/** @param {string} text */
const decoded = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

/** weights.bin holds a scale for each row of every matrix, and then a signed byte for each weight. */
function load() {
  const { kernel, isFast } = bestKernel(decoded(NETWORK_FILES.kernel));
  const network = new Network(kernel);
  const { buffer } = decoded(NETWORK_FILES.weights);
  const widths = Object.values(SHAPES).flatMap(([rows, columns]) => Array(rows).fill(columns));
  const scales = new Float32Array(buffer, 0, widths.length);
  const steps = new Int8Array(buffer, WORD_BYTES * widths.length);
  if (steps.length !== network.weights.length) throw new Error("weights.bin was trained for another network.");
  let at = 0;
  for (const [row, width] of widths.entries()) {
    for (const end = at + width; at < end; at++) network.weights[at] = scales[row] * steps[at];
  }
  if (!isFast && isCrawling(network)) network.cost = CRAWLING_COST;
  return network;
}

/** Lockdown Mode also stops scripts from being compiled, and the usual thought would then take half a minute a move.
 * @param {Network} network */
function isCrawling(network) {
  const position = new PackedPosition(ContractTables.of(RULES.calls.sixes), RULES.lowestBid, [0, 0, 0, 0]);
  const times = Array.from({ length: TIMINGS }, () => {
    const started = performance.now();
    for (let tries = 0; tries < 10; tries++) network.consider(position, ANY_HAND);
    return performance.now() - started;
  });
  return Math.min(...times) > CRAWLING_MS;
}

/** The network with the weights that the site ships. */
export const NETWORK = load();
