import { GENERATED } from "./generated.js";

/** player/kernel.wasm and player/weights.bin, in base 64. @type {{ kernel: string, weights: string }} */
export const LEARNED = GENERATED.learned;
