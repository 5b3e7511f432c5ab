import { RULES } from "../data/rules.js";
import { Position } from "../game/position.js";
import { Tiles } from "../game/tiles.js";
import { Tricks } from "../game/tricks.js";
import { Words } from "../game/words.js";
import { Dom } from "./dom.js";
import { Draw } from "./draw.js";

/** @import { Terms } from "../game/terms.js" */

/**
 * @typedef {object} Trick
 * @property {number} number
 * @property {Seat[]} order
 * @property {Tile[]} tiles
 * @property {number} best the winner's place in that order
 * @property {number} points
 * @property {boolean} isLost whether it went against the reader's side
 */

/** @param {Position} position @returns {Trick[]} */
function tricksOf(position) {
  const { call } = position;
  return position.tricks.map(({ leader, tiles }, at) => {
    const order = position.order(leader);
    const best = Tricks.winner(call, tiles);
    const theyTookIt = order[best] % 2 === 1;
    const isLost = call.aim === "lose_all" ? !theyTookIt : theyTookIt;
    return { number: at + 1, order, tiles, best, points: Tricks.points(tiles, call), isLost };
  });
}

/** @param {Trick} trick @param {Seat} seat @param {Call} call */
function cell({ order, tiles, best, points, isLost }, seat, call) {
  const place = order.indexOf(seat);
  const tile = place >= 0 && Draw.sentence(Tiles.name(tiles[place]), "span");
  const notes = place === 0 ? ["led"] : [];
  let spec = "td";
  if (place === best) {
    notes.push(call.aim === "points" ? `✓ ${points}` : "✓ wins");
    spec = isLost ? "td.lost" : "td.won";
  }
  return Dom.make(spec, tile, Dom.make("small", notes.join(" ")));
}

/** @param {Trick} trick @param {Call} call @returns {[string, ...HTMLElement[]]} */
const row = (trick, call) => [String(trick.number), ...RULES.seats.map((_, seat) => cell(trick, seat, call))];

/** @param {Trick} trick */
function whatWentWrong({ number, order, tiles, best, points }) {
  const opening = `It goes wrong at trick ${number}. ${Words.does(order[0], "lead")} the ${Tiles.name(tiles[0])}`;
  const winner = order[best];
  const takes = `${winner === 0 ? "take" : "takes"} ${points > 1 ? `${points} points` : "it"}`;
  if (best === 0) return `${opening} and ${takes}.`;
  const who = winner === 0 ? "you" : RULES.seats[winner];
  return `${opening}, and ${who} ${takes} with the ${Tiles.name(tiles[best])}.`;
}

/** One whole deal as computers played it: a line for each trick, and a sentence on the trick that cost most. */
export const PlayedDeal = {
  /** @param {Terms} terms @param {{ hands: Mask[], played: Tile[] }} deal which the reader's side loses
   * @param {number} from how many tiles had been played before the choice that is being explained */
  draw(terms, { hands, played }, from = 0) {
    const { call } = terms;
    const tricks = tricksOf(new Position(terms, played));
    const since = tricks.slice(Math.floor(from / call.players.length));
    const lost = since.filter(({ isLost }) => isLost);
    const worst = lost.reduce((most, one) => (one.points >= most.points ? one : most));
    const rows = tricks.map((trick) => row(trick, call));
    const open = hands.flatMap((hand, seat) => [
      Dom.make("span.row-label", RULES.seats[seat]),
      Draw.row(Tiles.inOrder(hand, call), call),
    ]);
    return Dom.make(
      "div.played-deal",
      Draw.sentence(whatWentWrong(worst)),
      Draw.table("table", ["Trick", ...RULES.seats], rows),
      Dom.make("details", Dom.make("summary", "All four hands"), Dom.make("div.open-hands", ...open)),
    );
  },
};
