import { Answer } from "./answer.js";
import { Dom } from "./dom.js";
import { Fields } from "./fields.js";
import { Focus } from "./focus.js";
import { History } from "./history.js";
import { Link } from "./link.js";
import { Settings } from "./settings.js";
import { Undo } from "./undo.js";

/** @import { Result } from "./result.js" */
/** @import { State } from "./settings.js" */

/**
 * @typedef {object} Design
 * @property {State} example
 * @property {string[]} [keeps] settings that a reset leaves alone
 * @property {(key: string, state: State) => State} [implies] what else must change when the reader edits a field
 * @property {(values: any) => void} show draws the settings, each read by its kind, or throws a Refusal
 * @property {(state: State) => State} back what Undo does when there are no steps, as after opening a link
 */

/**
 * What the tools share: state in the link, a history for as long as the tab lasts, reset and an example.
 * State is the text as given, so bad input is never lost: it only fails to show.
 */
export class Tool {
  /** @param {string} name @param {Design} design */
  constructor(name, design) {
    this.name = name;
    this.design = design;
    this.root = Dom.find(`#${name}_tool`);
    this.answer = new Answer(this.root);
    /** The long answer, in tools that give one. The others need not load its script. @type {Result | null} */
    this.result = null;
    this.blank = Settings.blank(name);
    this.inTab = this.newHistory(true);
    this.history = this.inTab;
    /** The field that made the latest change. @type {HTMLElement | null} */
    this.source = null;
    this.fields = new Fields(this.root, (key, value, field) => this.edited(key, value, field));
    this.undo = new Undo(
      this.root,
      () => this.history,
      () => this.changed(),
    );
  }

  get state() {
    return this.history.value;
  }

  /** @param {boolean} inTab @returns {History<State>} */
  newHistory(inTab) {
    const { blank, design } = this;
    /** @param {any} data */
    const read = (data) => Object.fromEntries(Object.keys(blank).map((key) => [key, String(data[key] ?? blank[key])]));
    /** @param {State} state */
    const earlier = (state) =>
      Tool.same({ ...state }, Object.assign(state, design.back(state))) ? "" : "the last entry";
    return new History(this.name, read, () => ({ ...blank }), { inTab, earlier });
  }

  start() {
    this.action("reset", () => this.reset());
    this.action("example", () => this.showExample({ ...this.blank, ...this.design.example }));
    this.action("share", (button) => Link.share(Link.address(this.state), button));
    this.render();
    addEventListener("pageshow", () => this.fields.show(this.shown(), this.source)); // the browser restores them too
    Link.watch((isArrival) => this.answer.guard(() => this.followAddress(isArrival)));
  }

  /** @param {State} example */
  showExample(example) {
    this.change("the example", example);
  }

  /** @param {string} name @param {(button: HTMLElement) => void} act */
  action(name, act) {
    const button = Dom.find(`[data-action=${name}]`, this.root);
    button.addEventListener("click", () => act(button));
  }

  /** An address that names a heading, or another tool, leaves this one as it was. @param {boolean} isArrival */
  followAddress(isArrival) {
    const linked = Link.read(this.name);
    if (!linked && location.hash) return;
    this.open(linked && { ...this.blank, ...linked }, isArrival);
    if (linked) Focus.reveal(this.answer.band);
  }

  /** A reload finds its steps again. Any other arrival starts without them.
   * @param {State | null} linked @param {boolean} isArrival */
  open(linked, isArrival) {
    this.history = this.inTab; // the tracker may have been showing the reader's own saved hand
    const { history } = this;
    const state = linked ?? { ...this.blank };
    const isReload = Tool.same(state, history.value);
    if (isReload) return this.render();
    const hasNothingToUndo = isArrival || Tool.same(history.value, this.blank);
    if (hasNothingToUndo) history.replace(state);
    else history.step(linked ? "opening a link" : "going back", (present) => Object.assign(present, state));
    this.render();
  }

  /** One step for Undo. @param {string} name @param {State} settings @param {boolean} joins as in History */
  change(name, settings, joins = false) {
    this.history.step(name, (state) => Object.assign(state, settings), joins);
    this.changed();
  }

  reset() {
    const cleared = Object.entries(this.blank).filter(([key]) => !this.design.keeps?.includes(key));
    this.history.restart("the reset", (state) => Object.assign(state, Object.fromEntries(cleared)));
    this.changed();
  }

  /** A spell of typing is one step. @param {string} key @param {string} value @param {HTMLInputElement} field */
  edited(key, value, field) {
    if (value === this.state[key]) return;
    const settings = { [key]: value, ...this.design.implies?.(key, { ...this.state, [key]: value }) };
    const joins = field.type === "text" && field === this.source;
    this.history.step(Fields.deed(field), (state) => Object.assign(state, settings), joins);
    this.changed(field);
  }

  /** @param {HTMLElement | null} source a field to leave as the reader typed it */
  changed(source = null) {
    Link.write(this.name, this.state, this.history !== this.inTab && this.history.isKept);
    this.render(source);
  }

  /** The state as the fields show it: a link may spell a call or a seat any way. */
  shown({ values } = Settings.read(this.name, this.state)) {
    return {
      ...this.state,
      ...(values.trump && { trump: values.trump.name }),
      ...(values.leader >= 0 && { leader: String(values.leader) }),
    };
  }

  /** @param {HTMLElement | null} source */
  render(source = null) {
    const { values, refusal } = Settings.read(this.name, this.state);
    this.source = source;
    this.fields.show(this.shown({ values }), source);
    this.result?.forget();
    this.answer.guard(() => this.design.show(values));
    if (refusal) {
      this.result?.forget();
      this.answer.complain(refusal.message);
    }
    this.result?.show();
    this.fields.echo(source, this.answer.complaint);
    this.undo.show();
  }

  /** @param {State} one @param {State} other */
  static same(one, other) {
    return Object.keys(one).every((key) => one[key] === other[key]);
  }

  /** @param {string} list comma-separated */
  static withoutLast(list) {
    return list.split(",").slice(0, -1).join(",");
  }
}
