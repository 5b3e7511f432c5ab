import { HOUSE } from "../data/house.js";
import { HouseRules } from "../game/house-rules.js";
import { Refusal } from "../game/refusal.js";
import { Dom } from "../ui/dom.js";
import { House } from "../ui/house.js";
import { Settings } from "../ui/settings.js";

/** The rules in a link to Our rules, which may come with the rest of a message. @param {string} text */
function linked(text) {
  const fragment = text.match(/#(\S+)/)?.[1];
  /** @type {Record<string, string>} */
  const state = {};
  for (const [key, value] of new URLSearchParams(fragment)) {
    // A sentence's own punctuation may cling to the last answer.
    state[key.toLowerCase()] = key in HOUSE.questions ? value.replace(/\W+$/, "") : value;
  }
  if (!Object.keys(HOUSE.questions).some((key) => key in state)) {
    throw new Refusal("That is not a table’s link. Ask your host to tap Copy link on Our rules, or choose below.");
  }
  const { table, words, ...given } = Settings.require("rules", state);
  return new HouseRules(given, { table, words });
}

/** Half of a typed link would be taken for a whole one, so typing waits for Enter. @param {Event} event */
function isPasted(event) {
  if (!(event instanceof InputEvent)) return false;
  const isOneKey = event.data?.length === 1 || event.inputType.startsWith("delete");
  return !isOneKey;
}

/** Takes a newcomer's house rules, by link or by choice. */
export class TableQuestion {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.form = Dom.find("form", root);
    this.link = Dom.field("[name=link]", root);
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.readLink();
    });
    this.form.addEventListener("input", (event) => {
      const field = /** @type {HTMLInputElement} */ (event.target);
      if (field !== this.link) this.choose(field.name, field.value);
      else if (isPasted(event)) this.readLink();
    });
    this.link.addEventListener("change", () => this.readLink());
    House.watch(() => House.showIn(this.form, House.rules));
  }

  readLink() {
    if (!this.link.value.trim()) return this.say("");
    try {
      const rules = linked(this.link.value);
      const isInUse = House.isChosen && JSON.stringify(rules) === JSON.stringify(House.rules);
      if (!isInUse) this.adopt("using the rules from a link", rules);
      const whose = rules.table ? `the rules of ${rules.table}` : "your table’s rules";
      this.say(`✓ The lessons now follow ${whose}.`, true);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.say(error.message);
    }
  }

  /** @param {string} key @param {string} value */
  choose(key, value) {
    this.adopt(`“${HOUSE.questions[key].title}”`, House.rules.with({ [key]: value }));
  }

  /** @param {string} deed as Undo names it @param {HouseRules} own */
  adopt(deed, own) {
    House.saved.step(deed, (value) => Object.assign(value, { own }));
    House.announce();
  }

  /** @param {string} words */
  say(words, isGood = false) {
    Dom.fill(Dom.find(".echo", this.root), words).classList.toggle("good", isGood);
  }
}
