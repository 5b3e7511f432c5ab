import { Habits } from "../../coach/habits/habits.js";
import { HABITS } from "../../coach/habits/list.js";
import { Turn } from "../../coach/habits/turn.js";
import { TableTalk } from "../../coach/reasons/table-talk.js";
import { Tables } from "../../coach/tables.js";
import { RULES } from "../../data/rules.js";
import { Tiles } from "../../game/tiles.js";
import { Words } from "../../game/words.js";
import { asking } from "../model.js";

/** @import { Random } from "../../game/random.js" */
/** @import { SeatView } from "../../engine/seat-view.js" */
/** @import { Drill } from "./questions.js" */
/** @import { RandomPositions } from "./random-positions.js" */

/** The drill on the habits. A fresh deal is bid by the rule and played by the habits until one of them has a say.
 * @param {Random} random @param {RandomPositions} positions @returns {Drill | null} */
export function habitQuestion(random, positions) {
  const lows = positions.specials.filter(({ aim }) => aim === "lose_all");
  const taught = HABITS.filter(({ group }) => group !== "nel-o" || lows.length > 0);
  const habit = Habits.named(positions.habit) ?? random.pick(taught);
  const isAtTablesNelO = habit.group === "nel-o" && lows.length > 0;
  for (;;) {
    const table = isAtTablesNelO ? Tables.at(random, random.pick(lows)) : Tables.forGroup(habit.group)(random);
    if (RULES.calls[table.call.name] && !positions.calls.includes(table.call)) continue;
    /** @type {Tile[]} */
    const played = [];
    const { packed } = Tables.seen(table, table.hands[0]);
    while (packed.isOpen) {
      const turn = new Turn(packed, table.hands[packed.turn]);
      const rulings = Habits.at(turn);
      if (rulings.length === 1 && rulings[0].habit === habit) {
        const drill = drillAt(Tables.seen(table, table.hands[packed.turn], played), rulings[0].kept);
        if (drill) return { ...drill, habit: habit.name, isTrap: random.below(2) === 0 }; // no position is trickier than another
      }
      const tile = Habits.choose(turn);
      played.push(tile);
      packed.play(tile);
    }
  }
}

/** Nothing, unless every wrong tile can be told why. @param {SeatView} seatView @param {Mask} kept */
function drillAt(seatView, kept) {
  const { position, view, seat, legal } = seatView;
  const { call } = position;
  const turn = Turn.of(seatView);
  const best = Habits.choose(turn);
  const wrong = legal.filter((tile) => !Tiles.has(kept, tile));
  const reasons = wrong.map((other) => TableTalk.byHabit({ turn, tile: best, other }));
  if (reasons.includes(undefined)) return null;
  const corrections = reasons.map((reason) => `${TableTalk.order(turn, best)} ${reason}`);
  /** @param {Seat} other */
  const asSeen = (other) => (other + 4 - seat) % 4;
  const rows = position.tricks.map(({ leader, tiles }, number) => ({
    label: `Trick ${number + 1}`,
    tiles,
    seats: Words.players(position.order(leader).map(asSeen)),
  }));
  const hand = Tiles.inOrder(view.hand, call);
  const barred = hand
    .filter((tile) => !legal.includes(tile))
    .map((tile) => [Tiles.name(tile), "You must follow suit."]);
  const remarks = Object.fromEntries([...barred, ...wrong.map((tile, at) => [Tiles.name(tile), corrections[at]])]);
  const bidder = RULES.seats[asSeen(0)];
  const verb = position.table.length ? "play" : "lead";
  const label = `${bidder} bid ${Words.bid(view.bid)}. Going by the habits, which tile do you ${verb}?`;
  const right = Tiles.list(kept).map(Tiles.name);
  return {
    call,
    rows,
    asks: [asking(label, hand.map(Tiles.name), right, remarks)],
    reasons: [],
    praise: corrections[0],
  };
}
