import { GENERATED } from "./generated.js";

/** For a named suit, your longest suit and the count tiles: how many hands have exactly none, one and so on.
 * @type {Record<string, number[]>} */
export const HOLDINGS = GENERATED.holdings;
