import { RULES } from "../data/rules.js";
import { callNamed } from "../game/calls.js";
import { Position } from "../game/position.js";
import { Terms } from "../game/terms.js";
import { Tiles } from "../game/tiles.js";
import { Tricks } from "../game/tricks.js";
import { Words } from "../game/words.js";
import { Dom } from "./dom.js";
import { Draw } from "./draw.js";

/** @import { Contrast } from "../coach/reasons/contrasts.js" */
/** @import { Line } from "../engine/auction-deals.js" */

/** What is behind "Show me": the hands won after each of two choices, and one deal played both ways. */
export const BothWays = {
  /** @param {Contrast} contrast */
  draw(contrast) {
    const { ways, hands } = contrast;
    return Dom.make(
      "div.both-ways",
      Dom.make("p", "Hands that your side wins in 100, in computer play:"),
      Dom.make("dl.bars", ...ways.map((way, at) => bar(way, at === 0))),
      contrast.isOfPlans && Dom.make("p.quiet", losses(ways)),
      hands && deal(contrast, hands),
    );
  },

  /** Folded away until it is asked for. @param {Contrast} contrast */
  folded(contrast) {
    const details = Dom.make("details.show-me", Dom.make("summary", "Show me"));
    details.addEventListener("toggle", () => details.append(BothWays.draw(contrast)), { once: true });
    return details;
  },
};

/** @param {Contrast["ways"][number]} way @param {boolean} isBetter */
function bar({ label, won }, isBetter) {
  const track = Dom.make("span.track", Dom.set(Dom.make("span"), { style: `width: ${won}%` }));
  const figure = Dom.make("dd", track, Dom.make("b", String(won)));
  return Dom.make(isBetter ? "div.advised" : "div", Draw.sentence(label, "dt"), figure);
}

/** Hands won do not tell the whole story of a bid. @param {Contrast["ways"]} ways */
function losses(ways) {
  const [better, worse] = ways.map(({ lost }) => lost);
  const isAnyThrownIn = ways.some(({ won, lost = 0 }) => won + lost < 99);
  const isAnyDoubled = ways.some(({ bid = 0 }) => bid > RULES.mark);
  const thrownIn = isAnyThrownIn ? " The rest are shaken again." : "";
  const doubled = isAnyDoubled ? " A bid of several marks wins or loses that many." : "";
  return `It loses ${better} the first way, and ${worse} the second.${thrownIn}${doubled}`;
}

/** A line's tricks as far as they matter, and which of them to mark. @param {Line} line @param {Tile | undefined} count */
function course({ call: name, played, ...contract }, count) {
  const call = callNamed(name);
  const terms = new Terms({ ...contract, call });
  const position = new Position(terms);
  const tricks = [];
  let outcome = played.length ? "open" : "made"; // a laydown is not played out
  for (const tile of played) {
    position.play(tile);
    if (position.table.length) continue;
    const { leader, tiles } = position.latest;
    tricks.push({ leader, tiles, winner: position.turn, points: Tricks.points(tiles, call) });
    if (outcome === "open") outcome = position.outcome;
    const isCountToCome = count !== undefined && !Tiles.has(position.gone, count);
    if (outcome !== "open" && !isCountToCome) break;
  }
  const isWon = (outcome === "made") === (terms.bidder % 2 === 0);
  if (count !== undefined) return { terms, tricks, isWon, marked: tricks.find(({ tiles }) => tiles.includes(count)) };
  return { terms, tricks, isWon, marked: outcome === "set" ? costliest(terms, tricks) : undefined };
}

/** The trick that did most to set a bid.
 * @template {{ winner: Seat, points: number }} Trick @param {Terms} terms @param {Trick[]} tricks */
function costliest({ call, bidder }, tricks) {
  if (call.aim !== "points") return tricks.at(-1);
  const lost = tricks.filter(({ winner }) => winner % 2 !== bidder % 2);
  return lost.reduce((most, one) => (one.points >= most.points ? one : most));
}

/** @param {Contrast} contrast @param {Mask[]} hands */
function deal(contrast, hands) {
  const { ways, count } = contrast;
  const courses = ways.map(({ line }) => line && course(line, count));
  const call = courses.find((one) => one)?.terms.call ?? null;
  const columns = ways.map(({ label }, at) => column(label, courses[at], contrast));
  const turning =
    count === undefined
      ? "A marked trick sets the bid."
      : `The ${Tiles.name(count)} changes sides, at the marked tricks.`;
  const isMarked = courses.some((one) => one?.marked);
  const open = hands.flatMap((hand, seat) => [
    Dom.make("span.row-label", RULES.seats[seat]),
    Draw.row(call ? Tiles.inOrder(hand, call) : Tiles.list(hand), call),
  ]);
  return Dom.make(
    "div",
    Draw.sentence(
      `Here is one way that the hidden tiles could lie, with each choice played out. ${isMarked ? turning : ""}`,
    ),
    Dom.make("div.ways", ...columns),
    Dom.make("details", Dom.make("summary", "All four hands"), Dom.make("div.open-hands", ...open)),
  );
}

/** @param {string} label @param {ReturnType<typeof course> | undefined} played @param {Contrast} contrast */
function column(label, played, { from, count, isOfPlans }) {
  const heading = Draw.sentence(label, "p.way-name");
  if (!played) return Dom.make("div", heading, Dom.make("p", "Nobody bids, so the hand is shaken again."));
  const { terms, tricks, isWon, marked } = played;
  const first = Math.floor(from / terms.players.length);
  const rows = tricks.slice(first).map((trick) => {
    const best = Tricks.winner(terms.call, trick.tiles);
    const tiles = trick.tiles.map((tile, at) =>
      Dom.make(at === best ? "span.winner" : "span", Draw.tile(tile, terms.call)),
    );
    const prize = terms.call.aim === "points" ? trick.points : "it";
    const caption = `${RULES.seats[trick.leader]} led. ${Words.does(trick.winner, "take")} ${prize}.`;
    const mark = count === undefined ? "This sets the bid." : `The ${Tiles.name(count)} goes here.`;
    return Dom.make(
      trick === marked ? "li.marked" : "li",
      Dom.make("div.tiles", ...tiles),
      Dom.make("small", caption),
      trick === marked && Dom.make("b", mark),
    );
  });
  const contract = `${RULES.seats[terms.bidder]} bid ${Words.bid(terms.bid)} at ${terms.call.spoken}.`;
  return Dom.make(
    "div",
    heading,
    isOfPlans && Dom.make("p", contract),
    Dom.set(Dom.make("ol", ...rows), { start: first + 1 }),
    Dom.make(isWon ? "p.won" : "p.lost", isWon ? "✓ Your side wins." : "✗ Your side loses."),
  );
}
