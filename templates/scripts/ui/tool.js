/// <reference path="../game/notation.js" />
/// <reference path="answer.js" />
/// <reference path="link.js" />

/**
 * @typedef {object} Design
 * @property {State} blank every setting, as it is after a reset
 * @property {State} example
 * @property {string[]} [keeps] settings that a reset leaves alone
 * @property {(state: State) => void} show draws the state, or throws a Refusal
 * @property {(state: State) => State} back what Undo does when there is no history, as after opening a link
 */

/**
 * What the tools share: state in the link, undo, reset and an example.
 * State is the text as given, so bad input is never lost: it only fails to show.
 */
class Tool {
  static LAST_TILE = /(?:[a-z]+\W*[a-z]*|\d\W*)$/i;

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
    this.action("undo", () => this.undo());
    this.action("reset", () => {
      this.change(Object.fromEntries(Object.entries(design.blank).filter(([key]) => !design.keeps?.includes(key))));
    });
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
    this.visit();
  }

  /** @param {Event} event */
  edited(event) {
    const field = /** @type {HTMLInputElement} */ (event.target);
    const tiles = field.type === "text" ? Tool.tidied(field.value) : null;
    // Half a tile is no mistake while the reader is still typing it.
    const isTyping = event instanceof InputEvent && event.inputType !== "insertFromPaste";
    const isHalfTyped = tiles === null && isTyping && Tool.tidied(field.value.replace(Tool.LAST_TILE, "")) !== null;
    const value = tiles ?? field.value;
    if (!isHalfTyped && value !== this.state[field.name]) this.change({ [field.name]: value }, field);
  }

  /** @param {State} settings @param {HTMLElement | null} source a field to leave as the reader typed it */
  change(settings, source = null) {
    if (Object.keys(settings).some((key) => settings[key] !== this.state[key])) this.history.push(this.state);
    this.state = { ...this.state, ...settings };
    Link.write(this.state);
    this.render(source);
  }

  undo() {
    this.state = this.history.pop() ?? { ...this.state, ...this.design.back(this.state) };
    Link.write(this.state);
    this.render();
  }

  /** @param {HTMLElement | null} source */
  render(source = null) {
    for (const field of Dom.all("[name]", this.root)) {
      if (field !== source) this.reflect(/** @type {HTMLInputElement} */ (field));
    }
    if (this.result) {
      for (const key of Object.keys(this.result.dataset)) delete this.result.dataset[key];
      Dom.fill(this.result);
    }
    this.answer.guard(() => this.design.show(this.state));
    if (this.result?.firstChild)
      this.result.append(Dom.button("Back to the tiles", () => this.visit(), "button.return"));
    // With the keyboard up, the band is out of sight.
    const isRefused = source && this.answer.band.matches(".bad");
    for (const echo of Dom.all(".echo", this.root)) {
      Dom.fill(
        echo,
        isRefused && echo.previousElementSibling?.contains(source) && this.answer.band.firstChild?.textContent,
      );
    }
  }

  /** @param {HTMLInputElement} field */
  reflect(field) {
    const value = this.state[field.name];
    if (field.type === "radio") field.checked = field.value === value;
    else field.value = field.type === "text" ? value.replace(/(\d),(?=\d-)/g, "$1 ") : value;
  }

  /** Brings the reader, and the keyboard, to the short answer. */
  visit() {
    const { band } = this.answer;
    const { top, bottom } = band.getBoundingClientRect();
    band.focus({ preventScroll: true });
    if (top < 0 || bottom > innerHeight) band.scrollIntoView({ block: "center" });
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

  /** Tiles as a link writes them, or null if the text does not spell any list of tiles. @param {string} text */
  static tidied(text) {
    try {
      return Notation.write(Notation.tiles(text));
    } catch {
      return null;
    }
  }

  /** @param {string} list comma-separated */
  static withoutLast(list) {
    return list.split(",").slice(0, -1).join(",");
  }
}
