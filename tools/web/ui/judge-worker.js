import { Refusal } from "../game/refusal.js";
import { LazyScripts } from "./lazy-scripts.js";

/** @import { Think } from "../coach/jobs.js" */

const FAILURE =
  "The computer could not work that out. Try again; if it still fails, this browser may be too old for it.";

/** @type {Worker | undefined} */
let worker;
/** @type {string | undefined} */
let source;
/** Settles when the latest job has. One runs at a time, so that stopping the worker loses no other. */
let queue = Promise.resolve();

/** The judge is the site's largest script, so it is fetched when it is first asked something. */
async function fetchSource() {
  const code = await LazyScripts.loadListed("worker").catch(() => {
    throw new Refusal("The computer needs a signal just now.");
  });
  // From a Blob, as a page opened from disk may not load a worker.
  source ??= URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
}

/** @param {string} job @param {unknown} asked @param {AbortSignal} [signal] @returns {Promise<any>} */
const run = (job, asked, signal) =>
  new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    worker ??= new Worker(String(source));
    /** @param {Event} event */
    const stop = (event) => {
      event.preventDefault();
      signal?.removeEventListener("abort", stop);
      worker?.terminate();
      worker = undefined;
      reject(new Error(event instanceof ErrorEvent ? event.message : event.type));
    };
    signal?.addEventListener("abort", stop);
    worker.onerror = stop;
    worker.onmessage = ({ data }) => {
      signal?.removeEventListener("abort", stop);
      if ("refusal" in data) reject(new Refusal(data.refusal));
      else resolve(data.answer);
    };
    worker.postMessage({ job, asked });
  });

/** @param {unknown} error @returns {never} */
function refuse(error) {
  if (error instanceof Refusal) throw error;
  throw Object.assign(new Refusal(FAILURE), { cause: error });
}

/** Does the jobs of jobs.js in a worker. A job that fails or is cancelled rejects with a `Refusal`. */
export const JudgeWorker = {
  /** @type {Think} */
  ask(job, asked, signal) {
    const answer = queue
      .then(fetchSource)
      .then(() => run(job, asked, signal))
      .catch(refuse);
    queue = answer.catch(() => {});
    return answer;
  },
};
