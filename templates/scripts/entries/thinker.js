import { Refusal } from "../game/refusal.js";
import { Jobs } from "../practice/jobs.js";

// The worker. Its source reaches the page as data/thinker.js, and any other error reaches it as an event.
addEventListener("message", ({ data: { job, asked } }) => {
  try {
    postMessage({ answer: Jobs[/** @type {keyof typeof Jobs} */ (job)](asked) });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    postMessage({ refusal: error.message });
  }
});
