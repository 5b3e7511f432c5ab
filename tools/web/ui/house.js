import { HOUSE } from "../data/house.js";
import { HouseRules } from "../game/house-rules.js";
import { Dom } from "./dom.js";
import { History } from "./history.js";

/** @param {any} stored */
function readOwn({ own }) {
  if (!own) return { own: null };
  return { own: new HouseRules({ ...own.answers }, { table: String(own.table), words: String(own.words ?? "") }) };
}

/** @type {History<{ own: HouseRules | null }>} */
const saved = new History("rules", readOwn, () => ({ own: null }));

/** The rules of the reader's table: their own if they have chosen any, or else the edition's. */
export const House = {
  saved,
  /** Those that the PDFs were made with: a club's, or straight 42. */
  edition: new HouseRules(HOUSE.club ?? {}, { words: HOUSE.words }),

  get rules() {
    return saved.value.own ?? House.edition;
  },

  /** Whether the reader or their club has chosen any. */
  get isChosen() {
    return Boolean(saved.value.own ?? HOUSE.club);
  },

  /** Shows some rules in a form, and hides the questions that they make moot. @param {HTMLElement} form @param {HouseRules} rules */
  showIn(form, rules) {
    for (const select of form.querySelectorAll("select")) {
      if (select.value !== rules.answers[select.name]) select.value = rules.answers[select.name];
      select.parentElement?.toggleAttribute("hidden", rules.isMoot(select.name));
    }
  },

  /** Offers the calls that the table plays, and any other that is in use. Says whether any is left out.
   * @param {HTMLElement} root @param {Call | null} inUse */
  offerCalls(root, inUse, isShowingAll = false) {
    const { rules } = House;
    const labels = Dom.all(".calls label", root);
    for (const label of labels) {
      const { value } = Dom.field("input", label);
      const isPlayed = label.matches(".special") ? rules.contracts.includes(value) : !rules.barred.includes(value);
      const isOffered = isPlayed || isShowingAll || value === inUse?.name;
      label.toggleAttribute("hidden", !isOffered);
    }
    return labels.some((label) => label.hidden);
  },

  /** Calls back now, and whenever the rules change. @param {() => void} changed */
  watch(changed) {
    saved.watch(changed);
    addEventListener("rules", () => {
      saved.sync();
      changed();
    });
    changed();
  },

  /** Tells every script on this page of a change, since each has its own copy of this module. */
  announce: () => dispatchEvent(new Event("rules")),
};
