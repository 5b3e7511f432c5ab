/// <reference path="../game/notation.js" />
/// <reference path="answer.js" />
/// <reference path="link.js" />

/**
 * @typedef {object} Design
 * @property {State} blank every setting, as it is after a reset
 * @property {State} example
 * @property {(state: State) => void} show draws the state, or throws a Refusal
 * @property {(state: State) => State} back what Undo does when there is no history, as after opening a link
 */

/**
 * What the tools share: state in the link, undo, reset and an example.
 * State is the text as given, so bad input is never lost: it only fails to show.
 */
class Tool {
  /** @param {string} name */
  constructor(name) {
    this.root = Dom.find(`#${name}_tool`);
    this.answer = new Answer(this.root);
    /** The long answer, in tools that give one. */
    this.result = Dom.all(".result", this.root)[0];
    /** @type {State} */
    this.state = {};
    /** @type {State[]} */
    this.history = [];
    /** @type {Design} */
    this.design = { blank: {}, example: {}, show() {}, back: (state) => state };
  }

  /** @param {Design} design */
  start(design) {
    this.design = design;
    this.state = design.blank;
    this.action("undo", () => this.enter(this.history.pop() ?? { ...this.state, ...design.back(this.state) }));
    this.action("reset", () => this.change(design.blank));
    this.action("example", () => this.change({ ...design.blank, ...design.example }));
    this.action("share", (button) => Link.share(Link.address(this.state), button));
    this.root.addEventListener("input", (event) => this.edited(event));
    this.root.addEventListener("change", (event) => this.edited(event));
    this.render();
    Link.watch(() => this.answer.guard(() => this.openLink()));
  }

  /** @param {string} name @param {(button: HTMLElement) => void} act */
  action(name, act) {
    const button = Dom.find(`[data-action=${name}]`, this.root);
    button.addEventListener("click", () => act(button));
  }

  openLink() {
    const linked = Link.read();
    if (!linked) return;
    if (this.state !== this.design.blank) this.history.push(this.state);
    this.state = { ...this.design.blank, ...linked };
    this.render();
    this.answer.band.scrollIntoView({ block: scrollY ? "center" : "nearest" });
  }

  /** @param {Event} event */
  edited({ type, target }) {
    const { name, value, type: kind } = /** @type {HTMLInputElement} */ (target);
    if (kind !== "text") return this.change({ [name]: value });
    try {
      this.change({ [name]: Notation.write(Notation.tiles(value)) });
    } catch {
      // Half a tile is no mistake until the reader has finished typing.
      if (type === "change") this.change({ [name]: value });
    }
  }

  /** @param {State} settings */
  change(settings) {
    const isNew = Object.keys(settings).some((key) => settings[key] !== this.state[key]);
    if (isNew) this.history.push(this.state);
    this.enter({ ...this.state, ...settings });
  }

  /** @param {State} state */
  enter(state) {
    this.state = state;
    Link.write(state);
    this.render();
  }

  render() {
    for (const field of Dom.all("[name]", this.root)) this.reflect(/** @type {HTMLInputElement} */ (field));
    if (this.result) {
      for (const key of Object.keys(this.result.dataset)) delete this.result.dataset[key];
      Dom.fill(this.result);
    }
    this.answer.guard(() => this.design.show(this.state));
  }

  /** @param {HTMLInputElement} field */
  reflect(field) {
    const value = this.state[field.name];
    if (field.type === "radio") field.checked = field.value === value;
    else if (field.type !== "text") field.value = value;
    else if (field !== document.activeElement) field.value = value.replace(/(\d),(?=\d-)/g, "$1 ");
  }

  /** The call chosen, if any. A link may spell it any way. */
  call() {
    const call = this.state.trump ? Notation.call(this.state.trump) : null;
    for (const radio of this.root.querySelectorAll("input"))
      if (radio.name === "trump") radio.checked = radio.value === call?.name;
    return call;
  }

  /** A button that takes the reader from the short answer to the long one. */
  why(label = "Why?") {
    return Dom.button(label, () => {
      this.result.focus({ preventScroll: true });
      this.result.scrollIntoView();
    });
  }

  /** @param {string} list comma-separated */
  static withoutLast(list) {
    return list.split(",").slice(0, -1).join(",");
  }
}
