import { RULES } from "../data/rules.js";
import { Position } from "../game/position.js";
import { Tiles } from "../game/tiles.js";
import { Tricks } from "../game/tricks.js";
import { Words } from "../game/words.js";
import { Dom } from "./dom.js";
import { Draw } from "./draw.js";

/** @import { Terms } from "../game/terms.js" */

/** One whole deal as computers played it: a line for each trick, and a sentence on the trick that cost most. */
export const PlayedDeal = {
  /** @param {Terms} terms @param {{ hands: Mask[], played: Tile[] }} deal which the reader's side loses
   * @param {number} from how many tiles had been played before the choice that is being explained */
  draw(terms, { hands, played }, from = 0) {
    const position = new Position(terms, played);
    const { call } = terms;
    const tricks = position.tricks.map(({ leader, tiles }, at) => {
      const order = position.order(leader);
      const best = Tricks.winner(call, tiles);
      const isLost = (order[best] % 2 === 1) !== (call.aim === "lose_all");
      return { number: at + 1, order, tiles, best, points: Tricks.points(tiles, call), isLost };
    });
    const since = tricks.slice(Math.floor(from / call.players.length));
    const worst = since.filter(({ isLost }) => isLost).reduce((most, one) => (one.points >= most.points ? one : most));
    const rows = tricks.map(({ number, order, tiles, best, points, isLost }) => {
      const cells = RULES.seats.map((_, seat) => {
        const place = order.indexOf(seat);
        const notes = [place === 0 && "led", place === best && `✓ ${call.aim === "points" ? points : "wins"}`];
        const tile = place >= 0 && Draw.sentence(Tiles.name(tiles[place]), "span");
        const kind = place === best ? (isLost ? "td.lost" : "td.won") : "td";
        return Dom.make(kind, tile, Dom.make("small", notes.filter(Boolean).join(" ")));
      });
      return /** @type {[string, ...HTMLElement[]]} */ ([String(number), ...cells]);
    });
    const { number, order, tiles, best, points } = worst;
    const taking = `${Words.does(order[best], "take")} ${points > 1 ? `${points} points` : "it"}`;
    const open = hands.flatMap((hand, seat) => [
      Dom.make("span.row-label", RULES.seats[seat]),
      Draw.row(Tiles.inOrder(hand, call), call),
    ]);
    return Dom.make(
      "div.played-deal",
      Draw.sentence(
        `It goes wrong at trick ${number}. ${Words.does(order[0], "lead")} the ${Tiles.name(tiles[0])}` +
          (best
            ? `, and ${taking.replace(/^You/, "you")} with the ${Tiles.name(tiles[best])}.`
            : ` and ${taking.replace(/^\w+ /, "")}.`),
      ),
      Draw.table("table", ["Trick", ...RULES.seats], rows),
      Dom.make("details", Dom.make("summary", "All four hands"), Dom.make("div.open-hands", ...open)),
    );
  },
};
