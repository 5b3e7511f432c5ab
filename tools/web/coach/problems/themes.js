import { SeatView } from "../../engine/seat-view.js";
import { Tiles } from "../../game/tiles.js";
import { Habits } from "../habits/habits.js";
import { Turn } from "../habits/turn.js";

/** What a problem teaches: bidding, a habit that its answer keeps, or an exception to the habits.
 * @param {import("../../game/deal.js").Deal} deal @param {string[]} answers
 * @param {string} [preferred] a habit, in case several have a say */
export function themeOf(deal, answers, preferred) {
  if (deal.phase === "bidding") return "bid";
  if (deal.phase === "calling") return "call";
  const rulings = Habits.at(Turn.of(new SeatView(deal.view())));
  const right = Tiles.mask(answers.map(Tiles.named));
  const names = rulings.map(({ habit }) => habit.name);
  if (!rulings.every(({ kept }) => kept & right)) return "exceptions";
  return names.find((name) => name === preferred) ?? names.at(-1) ?? "exceptions";
}
