import { Rehearsal } from "../exercises/rehearsal.js";
import { LazyScripts } from "../ui/lazy-scripts.js";

// The lessons' hands on plain tiles. It is loaded when the reader reaches them.
LazyScripts.handOver(Rehearsal);
