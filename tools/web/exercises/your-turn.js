import { Dom } from "../ui/dom.js";
import { LazyScripts } from "../ui/lazy-scripts.js";
import { rightAnswers } from "./model.js";
import { Options } from "./options.js";

/** @import { Option, Question } from "./model.js" */
/** @typedef {(option: Option, books: string, view: View | undefined, signal: AbortSignal) => Promise<HTMLElement[]>} Compare */

/** What the coach says of a wrong answer, or why it cannot. Its scripts are loaded on first use. @type {Compare} */
async function compared(option, books, view, signal) {
  try {
    /** @type {Compare} */
    const compare = await LazyScripts.loadListed("coach").catch(() => {
      throw new Error("Comparing them needs a signal just now.");
    });
    return await compare(option, books, view, signal);
  } catch (error) {
    return [Dom.make("p", `The book plays the ${books}. ${/** @type {Error} */ (error).message}`)];
  }
}

/** Lets the reader play a tile where a deal says "Your turn". */
export const YourTurn = {
  /** @param {HTMLElement} moment @param {() => void} proceed */
  attach(moment, proceed) {
    if (!moment.dataset.yourTurn) return;
    /** @type {Question} */
    const question = JSON.parse(moment.dataset.yourTurn);
    const reply = Dom.find(".reply", moment);
    const [books] = rightAnswers(question);
    let thinking = new AbortController();
    // A lesson only steers the reader to the book's tile, so it does not ask the judge.
    const view = moment.closest("#lessons_tool ~ *") ? undefined : question.view;
    const buttons = Options.attach(moment, question.options, async (at, button) => {
      const option = question.options[at];
      thinking.abort();
      thinking = new AbortController();
      const { signal } = thinking;
      for (const one of buttons) Dom.set(one, { "aria-pressed": null });
      if (option.name !== books) Dom.set(button, { "aria-pressed": true });
      if (option.verdict === "right") {
        Dom.fill(reply);
        return proceed();
      }
      Dom.fill(reply, Dom.make("p", "Trying it…"));
      const said = await compared(option, books, view, signal);
      if (!signal.aborted) Dom.fill(reply, ...said).scrollIntoView({ block: "nearest" });
    });
  },
};
