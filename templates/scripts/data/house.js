import { GENERATED } from "./generated.js";

/** By question, the value of its answer. @typedef {Record<string, string>} Answers */

/**
 * The questions of house.py, the answers and own words of the club whose edition this is, and the rules in each PDF.
 * @type {{
 *   questions: Record<string, {
 *     title: string,
 *     standard: string,
 *     usual: string,
 *     answers: Record<string, { label: string, rule: string, contracts: string[], marks: number, doubles: number }>,
 *   }>,
 *   club: Answers | null,
 *   words: string,
 *   printed: { title: string, files: string[], follows: string[], instead: string }[],
 * }}
 */
export const HOUSE = GENERATED.house;
