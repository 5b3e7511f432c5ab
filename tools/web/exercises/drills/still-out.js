import { Habits } from "../../coach/habits/habits.js";
import { Turn } from "../../coach/habits/turn.js";
import { Tables } from "../../coach/tables.js";
import { RULES } from "../../data/rules.js";
import { Tiles } from "../../game/tiles.js";
import { Words } from "../../game/words.js";
import { asking } from "../model.js";

/** @import { Random } from "../../game/random.js" */
/** @import { RandomPositions } from "./random-positions.js" */

/** Two tricks are a start, and more are hard. */
const TRICKS = { fewest: 2, most: 4 };
const COUNT = Tiles.list(Tiles.ALL).filter((tile) => RULES.tiles[tile].count > 0);
const NUMBERS = ["0", "1", "2", "3", "4", "5"];

/** The drill on keeping track. Some tricks go by, played by the habits, and the reader says what is left.
 * @param {Random} random @param {RandomPositions} positions @returns {import("./questions.js").Drill | null} */
export function stillOutQuestion(random, positions) {
  const table = Tables.byTheRule(random);
  const { call, hands } = table;
  const seat = random.below(4);
  const tricks = TRICKS.fewest + random.below(TRICKS.most - TRICKS.fewest + 1);
  if (!call.trumps || !positions.calls.includes(call)) return null;
  const { packed } = Tables.seen(table, hands[0]);
  /** @type {Tile[]} */
  const played = [];
  while (played.length < 4 * tricks) {
    if (!packed.isOpen) return null;
    played.push(Habits.choose(new Turn(packed, hands[packed.turn])));
    packed.play(played[played.length - 1]);
  }
  const out = Tiles.ALL & ~hands[seat] & ~Tiles.mask(played);
  const trumps = Tiles.list(out & call.trumps);
  const count = COUNT.filter((tile) => Tiles.has(out, tile));
  if (!count.length || trumps.length >= NUMBERS.length) return null;
  const { position } = Tables.seen(table, hands[packed.turn], played);
  const fromReader = (/** @type {Seat} */ other) => (other + 4 - seat) % 4;
  return {
    call,
    rows: [{ label: "The tiles that you drew", tiles: Tiles.inOrder(hands[seat], call) }],
    watched: position.tricks.map(({ leader, tiles }) => ({
      tiles,
      seats: Words.players(position.order(leader).map(fromReader)),
    })),
    asks: [
      asking("How many trumps do the other three still hold?", NUMBERS, [String(trumps.length)]),
      {
        ...asking("Tap each count tile that they still hold.", COUNT.map(Tiles.name), count.map(Tiles.name)),
        every: true,
      },
    ],
    reasons: [
      `You drew ${Words.counted(Tiles.size(hands[seat] & call.trumps), "trump")}, and the others have played ${Tiles.size(Tiles.mask(played) & call.trumps & ~hands[seat])}.`,
      trumps.length ? `Of the seven, that leaves the ${Tiles.listed(trumps)}.` : "That makes all seven.",
    ],
    isTrap: tricks > TRICKS.fewest,
  };
}
