import { HundredHands } from "../chance/hundred-hands.js";
import { Sentence } from "../chance/sentence.js";
import { COUNTER_STYLES } from "../data/counter-styles.js";
import { Chance } from "../game/chance.js";
import { Question } from "../odds/question.js";
import { Reckoning } from "../odds/reckoning.js";
import { Dom } from "../ui/dom.js";
import { LazyScripts } from "../ui/lazy-scripts.js";
import { Tool } from "../ui/tool.js";

// Counts any question about a deal, as the reader builds it. Loaded by chance.js.
document.head.append(Dom.make("style", COUNTER_STYLES));
const tool = new Tool("chance", {
  example: { chance: "partner has 1 or more of 5-5 2-2 given you have 6-6 6-3 5-3 5-1 3-3 3-1 2-0" },
  back: () => ({ chance: "" }),
  show: ({ chance }) => show(chance || starters[0].value),
});
const starters = [...Dom.find(".starters", tool.root).querySelectorAll("button")];
const hundred = new HundredHands(Dom.find(".hundred-hands", tool.root));
const sentence = new Sentence(tool.root, (asking) => tool.change("the change", { chance: Question.write(asking) }));

/** @param {string} text */
function show(text) {
  hundred.root.hidden = true;
  Dom.set(tool.root, { "data-exact": null });
  for (const starter of starters) Dom.set(starter, { "aria-pressed": starter.value === text });
  const asking = Question.read(text);
  sentence.show(asking);
  const reckoning = new Reckoning(asking);
  const { part, whole, noun } = reckoning;
  const counted = `${Chance.grouped(part)} of ${Chance.grouped(whole)} ${noun}`;
  tool.answer.give(Chance.shown(part, whole), `That is exactly ${counted}.`);
  Dom.set(tool.root, { "data-exact": Chance.exact(part, whole) });
  hundred.show(asking, reckoning);
}

for (const starter of starters) {
  starter.addEventListener("click", () => tool.change(`“${starter.textContent}”`, { chance: starter.value }));
}
tool.root.dataset.ready = "";
tool.start();
LazyScripts.handOver(null);
