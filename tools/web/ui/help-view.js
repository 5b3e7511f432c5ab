import { Dom } from "./dom.js";
import { Help } from "./help.js";

/** The controls for the level of help. */
export const HelpView = {
  /** Works the choices that controls.help() draws. @param {HTMLElement} root */
  attach(root) {
    const choices = Dom.find(".help-levels", root);
    choices.addEventListener("change", () => Help.choose(Dom.field(":checked", choices).value));
    Help.watch(() => Object.assign(Dom.field(`[value=${Help.level}]`, choices), { checked: true }));
  },

  /** Nothing, until the reader is ready for the next level. */
  invitation() {
    const { suggestion } = Help;
    if (!suggestion) return null;
    const accept = Dom.button(suggestion.button, () => Help.choose(suggestion.level));
    return Dom.make("div.invitation", Dom.make("p", suggestion.words), accept);
  },
};
