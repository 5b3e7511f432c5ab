import { RULES } from "../data/rules.js";
import { Chance } from "../game/chance.js";
import { Tiles } from "../game/tiles.js";
import { Words } from "../game/words.js";
import { Dom } from "../ui/dom.js";
import { Draw } from "../ui/draw.js";
import { UnseenTiles } from "./unseen-tiles.js";

/** @import { Position } from "../game/position.js" */
/** @import { Layouts } from "../game/layouts.js" */
/** @import { Child } from "../ui/dom.js" */

// A play changes the numbers in these but little else, so they are kept from one drawing to the next.
const long = Dom.make("div.long");
const holders = new UnseenTiles();

/** What the tracker has worked out: the score, what is out, the voids and where each tile may be. */
export const Findings = {
  OTHERS: [1, 2, 3],

  /** @param {Position} position @param {Layouts} layouts @param {number} bid @returns {Child[]} */
  all(position, layouts, bid) {
    const { call } = position;
    const unseen = Tiles.inOrder(Tiles.mask(layouts.tiles), call);
    const trumps = unseen.filter((tile) => Tiles.has(call.trumps, tile));
    const count = unseen.filter((tile) => RULES.tiles[tile].count);
    const countOut = count.length ? `${Tiles.count(count)}, on the ${Tiles.listed(count)}` : "none";
    const trumpsAndCountFirst = [...new Set([...trumps, ...count, ...unseen])];
    const chances = unseen.length ? Findings.chances(trumpsAndCountFirst, call, layouts) : [];
    return [
      Dom.make("h2", "Where things stand"),
      Findings.score(position, bid),
      call.trump !== null && Draw.sentence(`Trumps still out: ${Tiles.listed(trumps) || "none"}.`),
      Draw.sentence(`Count still out: ${countOut}.`),
      Dom.patch(long, Dom.make("h3", "Who has shown out"), Findings.voids(position), ...chances),
    ];
  },

  /** @param {Position} position @param {number} bid */
  score(position, bid) {
    /** @type {[string, string][]} */
    const facts = [
      ["Your side", String(position.points[0])],
      ["Opponents", String(position.points[1])],
    ];
    if (!bid) return Draw.facts(facts);
    const { outcome } = position;
    const { toMake, toSet } = position.needs;
    if (outcome === "open") facts.push(["To make", String(toMake)], ["To set", String(toSet)]);
    else facts.push([`Bid ${Words.bid(bid)}`, Words.capital(outcome)]);
    return Draw.facts(facts);
  },

  /** @param {Position} position @returns {HTMLElement} */
  voids: ({ call, voids }) =>
    Draw.table(
      "table.voids",
      ["Suit", ...RULES.seats.slice(1)],
      call.suits.map((suit) => [
        Words.capital(RULES.suits[suit]) + (suit === call.trump ? " ★" : ""),
        ...Findings.OTHERS.map((seat) => (voids[seat].has(suit) ? Dom.make("td.void", "Out") : Dom.make("td"))),
      ]),
    ),

  /** @param {Tile[]} unseen @param {Call} call @param {Layouts} layouts @returns {HTMLElement[]} */
  chances(unseen, call, layouts) {
    const note =
      `Counted over all ${Chance.grouped(layouts.total)} layouts that fit the tiles seen and the voids shown, ` +
      "once each. Nothing is read into the bidding, or into which tile a player chose.";
    return [
      Dom.make("h3", "Who holds each unseen tile"),
      Dom.make("p.quiet", note),
      holders.show(unseen, call, layouts),
    ];
  },
};
