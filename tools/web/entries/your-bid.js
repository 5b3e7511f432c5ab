import { Dom } from "../ui/dom.js";
import { LazyScripts } from "../ui/lazy-scripts.js";

// Answers "Would you bid this?". The computer player is large, so it is fetched only when a reader answers.
for (const root of Dom.all(".your-bid")) {
  const buttons = Dom.all("button", root);
  const worth = Dom.find(".worth", root);
  let isAsked = false;

  /** @param {HTMLElement} pressed */
  const answer = async (pressed) => {
    for (const button of buttons) Dom.set(button, { "aria-pressed": String(button === pressed) });
    Dom.set(Dom.find("details", root), { open: "" });
    if (isAsked) return;
    isAsked = true;
    Dom.fill(worth, Dom.make("p", "Playing it out…"));
    try {
      /** @type {(root: HTMLElement) => void} */
      const playOut = await LazyScripts.loadListed("worth");
      playOut(root);
    } catch {
      isAsked = false;
      Dom.fill(worth, Dom.make("p", "Playing it out needs a signal just now. Tap your answer to try again."));
    }
  };
  for (const button of buttons) button.addEventListener("click", () => answer(button));
  root.classList.add("asking");
}
