import { WRITTEN } from "../data/written.js";
import { LazyScripts } from "../ui/lazy-scripts.js";

// Loaded by the training page, once that is on show.
LazyScripts.handOver(WRITTEN);
