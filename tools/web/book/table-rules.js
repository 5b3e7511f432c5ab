import { Dom } from "../ui/dom.js";
import { House } from "../ui/house.js";

/** Writes the table's own rules wherever the book leaves room for them. */
export const TableRules = {
  start: () => House.watch(() => TableRules.show(House)),

  /** @param {{ rules: typeof House.rules, isChosen: boolean }} house */
  show({ rules, isChosen }) {
    for (const ruling of Dom.all("[data-rules]")) {
      const keys = String(ruling.dataset.rules).split(" ");
      const inBox = ruling.closest(".at-table");
      const words = rules.says(...keys) || (inBox && keys.length > 1 ? "None of them." : "");
      if (ruling.textContent !== words) Dom.fill(ruling, words);
      inBox?.toggleAttribute("hidden", !(isChosen && words));
    }
    for (const words of Dom.all("[data-if], [data-unless]")) {
      const { if: wanted, unless: unwanted = "" } = words.dataset;
      words.hidden = wanted ? !rules.meets(wanted) : rules.meets(unwanted);
    }
  },
};
