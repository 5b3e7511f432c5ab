import { INDEX } from "../data/index.js";
import { Search } from "../lookup/search.js";
import { LazyScripts } from "../ui/lazy-scripts.js";

// Loaded by book/search-loader.js.
LazyScripts.handOver((/** @type {Search["rules"]} */ rules) => new Search(INDEX, rules));
