import { GENERATED } from "./generated.js";

/** By question, the value of its answer. @typedef {Record<string, string>} Answers */

/**
 * The questions of house.py, and the answers and own words of the club whose edition this is.
 * @type {{
 *   questions: Record<string, {
 *     title: string,
 *     standard: string,
 *     usual: string,
 *     answers: Record<string, { rule: string, contracts: string[], marks: number, doubles: number }>,
 *   }>,
 *   club: Answers | null,
 *   words: string,
 * }}
 */
export const HOUSE = GENERATED.house;
