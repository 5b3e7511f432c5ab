import { House } from "../ui/house.js";
import { LazyScripts } from "../ui/lazy-scripts.js";

/** @import { Search } from "../lookup/search.js" */

/** @type {Search | undefined} */
let search;

export const SearchLoader = {
  /** The book's index, worded for the reader's table. */
  async load() {
    /** @type {(rules: Search["rules"]) => Search} */
    const searchAt = await LazyScripts.load("lookup.js");
    if (search?.rules !== House.rules) search = searchAt(House.rules);
    return search;
  },
};
