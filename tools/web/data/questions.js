import { GENERATED } from "./generated.js";

/**
 * The language of questions.py.
 * @type {{
 *   mostClauses: number,
 *   subjects: Record<string, string>,
 *   sets: Record<string, Mask>,
 *   setWords: Record<string, string>,
 *   numbers: Record<string, number>,
 *   patterns: Record<string, string>,
 *   refusals: Record<string, string>,
 * }}
 */
export const QUESTIONS = GENERATED.questions;
