import { WORKER_SOURCE } from "../data/worker.js";
import { Refusal } from "../game/refusal.js";

/** @import { Think } from "../coach/jobs.js" */

const FAILURE =
  "The computer could not work that out. Try again; if it still fails, this browser may be too old for it.";

/** @type {Worker | undefined} */
let worker;
/** @type {string | undefined} */
let source;
/** Settles when the latest job has. One runs at a time, so that stopping the worker loses no other. */
let queue = Promise.resolve();

/** @param {string} job @param {unknown} asked @param {AbortSignal} [signal] @returns {Promise<any>} */
const run = (job, asked, signal) =>
  new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    // From a Blob, as a page opened from disk may not load a worker.
    source ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
    worker ??= new Worker(source);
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
    const answer = queue.then(() => run(job, asked, signal)).catch(refuse);
    queue = answer.catch(() => {});
    return answer;
  },
};
