import { WORKER_SOURCE } from "../data/worker.js";
import { LazyScripts } from "../ui/lazy-scripts.js";

// Loaded by ui/judge-worker.js.
LazyScripts.handOver(WORKER_SOURCE);
