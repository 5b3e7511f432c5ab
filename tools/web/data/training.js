import { GENERATED } from "./generated.js";

/** @typedef {{ name: string, title: string, address: string, drill: string, has_puzzles: boolean, group: string, lesson: string }} Theme */

/**
 * The themes of toolbox/themes.py, in order, and how often each of the lab's players slips, from the guesser up.
 * @type {{ themes: Theme[], slips: number[] }}
 */
export const TRAINING = GENERATED.training;
