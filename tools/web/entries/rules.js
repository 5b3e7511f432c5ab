import { HOUSE } from "../data/house.js";
import { HouseRules } from "../game/house-rules.js";
import { Dom } from "../ui/dom.js";
import { Fields } from "../ui/fields.js";
import { House } from "../ui/house.js";
import { Link } from "../ui/link.js";
import { Notice } from "../ui/notice.js";
import { Settings } from "../ui/settings.js";
import { Undo } from "../ui/undo.js";

// A table's house rules: choose them, send them round, print them.
const root = Dom.find("#rules_tool");
const form = Dom.find("form", root);
const sheet = Dom.find(".sheet");
const heading = Dom.find("h2", sheet);
const plainHeading = heading.textContent;
const tableField = Dom.field("[name=table]", form);
const typedWords = Dom.field("[name=words]", form);
const complaint = Dom.find(".echo", form);
const notice = new Notice(root);
const { saved } = House;
const undo = new Undo(root, () => saved, changed);

/** Rules that came by link, while the reader decides about them. @type {HouseRules | null} */
let offered = null;
/** The field in which the last step was typed, which more letters then join. @type {HTMLElement | null} */
let typingIn = null;

/** The reader's present rule, to go under one that would replace it. @param {string} own @param {string} shown */
function yoursNow(own, shown) {
  if (!own || own === shown) return null;
  return Dom.make("span.quiet", `Yours now: ${own}`);
}

/** @param {string} words */
function wordsRow(words) {
  const before = yoursNow(House.rules.words, words);
  if (!words.trim() && !before) return null;
  return Dom.make("div", Dom.make("dt", "In our own words"), Dom.make("dd.own-words", words.trim() || "None.", before));
}

/** @param {HouseRules} rules @param {string} key */
function ruleRow(rules, key) {
  const rule = rules.says(key);
  if (!rule) return null;
  const before = House.isChosen ? yoursNow(House.rules.says(key), rule) : null;
  return Dom.make("div", Dom.make("dt", HOUSE.questions[key].title), Dom.make("dd", rule, before));
}

function show() {
  const rules = offered ?? House.rules;
  const { table, words } = rules;
  House.showIn(form, rules);
  if (tableField.value !== table) tableField.value = table;
  // Words that are over the limit stay in their field, to be cut.
  if (typedWords.value !== words && !complaint.textContent) typedWords.value = words;
  const mainKeys = Object.keys(HOUSE.questions).filter((key) => !HOUSE.questions[key].detailOf);
  const rows = mainKeys.map((key) => ruleRow(rules, key));
  Dom.fill(heading, table ? `${table}: house rules for 42` : plainHeading);
  Dom.fill(Dom.find("dl", sheet), ...rows, wordsRow(words));
  form.hidden = Boolean(offered);
  Dom.find("[data-action=forget]", root).hidden = !saved.value.own;
  undo.show();
}

/** A link states the two main rules and whatever else is not standard, so it means the same in every edition. */
function settings() {
  const { table, answers, unusual, words } = House.rules;
  return { "all-pass": answers["all-pass"], scoring: answers.scoring, ...unusual, table, words };
}

/** The address carries the rules on show, so the browser's own Share sends them too. */
function writeAddress() {
  if (!offered) Link.write("rules", saved.value.own ? settings() : {}, saved.isKept);
}

function changed() {
  typingIn = null;
  notice.fade();
  writeAddress();
  House.announce();
}

function openLink() {
  const linked = Link.isOwn ? null : Link.read("rules");
  const isHeading = !linked && location.hash !== "" && !Link.isOwn;
  if (isHeading) return;
  offered = null;
  notice.hide();
  if (linked) {
    const { table, words, ...given } = Settings.require("rules", linked);
    offer(new HouseRules(given, { table, words }));
  }
  writeAddress();
  show();
}

/** All that tells one table's rules from another's, leaving out moot answers. @param {HouseRules} rules */
const gist = ({ unusual, table, words }) => JSON.stringify([unusual, table, words]);

/** @param {HouseRules} rules */
function offer(rules) {
  const { own } = saved.value;
  if (own && gist(rules) === gist(own)) return;
  offered = rules;
  const effect = own ? "They would replace your own." : "The book and its tools can follow them.";
  notice.ask(`You have been sent the house rules below. ${effect}`, [
    Dom.button("Use these rules", adopt, "button.primary"),
    Dom.button(own ? "Keep mine" : "Not now", closeOffer),
  ]);
}

/** The browser's Back returns to the link. */
function closeOffer() {
  offered = null;
  notice.hide();
  Link.advance();
  changed();
}

function adopt() {
  saved.restart("using the rules from a link", (value) => Object.assign(value, { own: offered }));
  closeOffer();
  notice.show(
    "These are now your table’s rules.",
    Dom.button("OK", () => notice.hide()),
    "answer notice good",
  );
}

/** Words over the limit stay in their field to be cut, and are not saved until they fit. */
function checkWords() {
  const words = typedWords.value;
  const { refusal } = Settings.read("rules", { words });
  const size = `Yours are not saved until they fit (characters: ${words.length}; lines: ${words.split("\n").length}).`;
  Dom.fill(complaint, refusal ? `${refusal.message} ${size}` : "");
  Dom.set(typedWords, { "aria-invalid": refusal ? true : null });
  return !refusal;
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", ({ target }) => {
  const field = /** @type {HTMLInputElement} */ (target);
  const isTyped = !(field instanceof HTMLSelectElement);
  if (field === typedWords && !checkWords()) return;
  /** @param {{ own: HouseRules | null }} value */
  const answer = (value) => {
    const { rules } = House;
    const given = { [field.name]: field.value };
    value.own = isTyped ? new HouseRules(rules.answers, { ...rules, ...given }) : rules.with(given);
  };
  saved.step(isTyped ? "your typing" : Fields.deed(field), answer, field === typingIn);
  changed();
  typingIn = isTyped ? field : null;
});
const share = Dom.find("[data-action=share]", root);
share.addEventListener("click", () => Link.share(Link.address(settings()), share));
Dom.find("[data-action=forget]", root).addEventListener("click", () => {
  saved.restart("forgetting your rules", (value) => Object.assign(value, { own: null }));
  typedWords.value = House.rules.words;
  checkWords();
  changed();
  undo.button("undo").focus(); // this button has gone
});
addEventListener("pageshow", show);
saved.watch(changed);
House.watch(show);
Link.watch(() => notice.guard(openLink));
