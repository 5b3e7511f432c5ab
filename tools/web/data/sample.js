import { GENERATED } from "./generated.js";

/** The review's example hand, and the grades that `make lab-sample` gave it.
 * @type {{ settings: Record<string, string>, grades: any[] }} */
export const SAMPLE = GENERATED.sample;
