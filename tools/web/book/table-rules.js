import { Dom } from "../ui/dom.js";
import { House } from "../ui/house.js";

/** Writes the table's own rules wherever the book leaves room for them. */
export const TableRules = {
  start: () => House.watch(TableRules.show),

  show() {
    for (const ruling of Dom.all("[data-rules]")) {
      const keys = String(ruling.dataset.rules).split(" ");
      const inBox = ruling.closest(".at-table");
      const words = House.rules.says(...keys) || (inBox && keys.length > 1 ? "None of them." : "");
      if (ruling.textContent !== words) Dom.fill(ruling, words);
      inBox?.toggleAttribute("hidden", !(House.isChosen && words));
    }
    for (const words of Dom.all("[data-if], [data-unless]")) {
      const { if: wanted, unless: unwanted = "" } = words.dataset;
      words.hidden = wanted ? !House.rules.meets(wanted) : House.rules.meets(unwanted);
    }
  },
};
