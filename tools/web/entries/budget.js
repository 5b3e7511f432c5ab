import { RULES } from "../data/rules.js";
import { Losses } from "../game/losses.js";
import { Refusal } from "../game/refusal.js";
import { Words } from "../game/words.js";
import { Dom } from "../ui/dom.js";
import { Tool } from "../ui/tool.js";

// The loss budget meter.
const tool = new Tool("budget", {
  example: { bid: "31", lost: "11" },
  back: ({ lost }) => ({ lost: Tool.withoutLast(lost) }),
  show: ({ bid, lost }) => show(bid || RULES.lowestBid, lost.map(Number)),
});
const buttons = [...Dom.find(".losses", tool.root).querySelectorAll("button")];

/** A button's value is a trick's count, and the trick itself is one point more. @param {HTMLButtonElement} button */
const pointsOf = (button) => Number(button.value) + 1;

/** @param {number} bid @param {number[]} tricks the points of each trick lost */
function show(bid, tricks) {
  const { budget } = RULES.bids[bid];
  const lost = tricks.reduce((total, points) => total + points, 0);
  const isSound = Losses.arePossible(tricks);
  for (const button of buttons) {
    button.disabled = lost > budget || !Losses.arePossible([...tricks, pointsOf(button)]);
  }
  draw(budget, isSound ? lost : 0);
  if (!isSound) throw new Refusal(Words.say("impossible_losses"));
  say(bid, tricks, lost);
}

/** A cell for each point that may be lost, and one for the point that sets the bid.
 * @param {number} budget @param {number} lost */
function draw(budget, lost) {
  const cells = Array.from({ length: budget + 1 }, (_, index) => {
    const cell = index < budget ? Dom.make("span", String(index + 1)) : Dom.make("span.fatal", "Set");
    cell.classList.toggle("lost", index < lost);
    return cell;
  });
  Dom.fill(Dom.find(".meter", tool.root), ...cells);
}

/** @param {number} bid @param {number[]} tricks @param {number} lost */
function say(bid, tricks, lost) {
  const { answer } = tool;
  const { budget, name } = RULES.bids[bid];
  const allowed = `A bid of ${name} can lose ${Words.counted(budget, "point")}.`;
  const sum = tricks.length > 1 ? `${tricks.join(" + ")} = ${lost}` : lost;
  const spent = `You have lost ${sum}.`;
  if (!lost) answer.prompt(`${allowed} Lose a trick to see what is left.`);
  else if (lost > budget) answer.warn(`Set! ${allowed} ${spent}`);
  else answer.give(lost === budget ? "Nothing left to lose." : `${budget - lost} left to lose.`, `${allowed} ${spent}`);
}

for (const button of buttons) {
  const points = pointsOf(button);
  button.addEventListener("click", () => {
    const lost = [tool.state.lost, points].filter(Boolean).join(",");
    tool.change(`losing ${Words.counted(points, "point")}`, { lost });
  });
}
tool.start();
