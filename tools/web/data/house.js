import { GENERATED } from "./generated.js";

/** @typedef {{ rule: string, contracts?: string[], bars?: string[], marks?: number, doubles?: number }} HouseAnswer */

/**
 * The questions of house_questions.py, and the answers and own words of the club whose edition this is.
 * @type {{
 *   questions: Record<string, {
 *     title: string,
 *     standard: string,
 *     usual: string,
 *     isInDeal: boolean,
 *     detailOf: [parent: string, mootAt: string] | null,
 *     answers: Record<string, HouseAnswer>,
 *   }>,
 *   club: Answers | null,
 *   words: string,
 *   pointsInGame: number,
 * }}
 */
export const HOUSE = GENERATED.house;
