import { RULES } from "../data/rules.js";
import { Notation } from "../game/notation.js";
import { Reasons } from "../game/reasons.js";
import { Tiles } from "../game/tiles.js";
import { Tricks } from "../game/tricks.js";
import { Words } from "../game/words.js";
import { Dom } from "../ui/dom.js";
import { Draw } from "../ui/draw.js";
import { House } from "../ui/house.js";
import { Picker } from "../ui/picker.js";
import { Result } from "../ui/result.js";
import { Settings } from "../ui/settings.js";
import { Tool } from "../ui/tool.js";
import { Typing } from "../ui/typing.js";

/** @import { State } from "../ui/settings.js" */

// Who wins this trick, and did I have to play that?
/** @typedef {{ ask: string, trump: Call | null, tiles: Tile[], gaps: string }} Asked */

const tool = new Tool("resolver", {
  keeps: ["ask"],
  /** @returns {State} */
  get example() {
    if (tool.state.ask) return { ask: "follow", trump: "fives", tiles: "6-6,6-5,6-2,3-1" };
    return { ask: "", trump: "sixes", tiles: "4-3,4-4,6-4,4-1" };
  },
  back: ({ tiles }) => ({ tiles: Tool.withoutLast(tiles), gaps: "" }),
  /** @returns {State} */
  implies(key, { tiles, gaps }) {
    if (key === "trump") return {};
    if (key !== "ask") return { gaps: "" };
    // After the lead, the tiles of a trick are other people's and those of a hand are yours, so only the lead carries over.
    return { gaps: "", tiles: gaps.includes("0") ? "" : leadOf(tiles) };
  },
  show,
});
const more = Dom.find(".calls .more", tool.root);
let isShowingAll = false;
const result = new Result(tool);
tool.result = result;
const chosen = Dom.find(".chosen", tool.root);
const picker = new Picker(tool.root, (tile) => tool.answer.guard(() => tap(tile)));

/** @param {Call | null} call */
const sizeOf = (call) => call?.players.length ?? Tricks.SIZE;

/** @param {string} tiles */
const leadOf = (tiles) => (Typing.tidied(tiles) ?? "").split(",")[0];

/** @param {Asked} values */
const roomFor = ({ ask, trump }) => (ask ? 1 + Tiles.HAND : sizeOf(trump));

/** The tiles in their places, with a hole wherever one was taken out and there is room to replace it.
 * @param {Asked} values @returns {(Tile | undefined)[]} */
function placesOf(values) {
  const { tiles, gaps } = values;
  /** @type {(Tile | undefined)[]} */
  const places = [...tiles];
  for (const gap of [...gaps].map(Number).sort()) {
    if (gap < places.length) places.splice(gap, 0, undefined);
  }
  return places.length > roomFor(values) ? [...tiles] : places;
}

/** A tile taken out keeps its place for the next one tapped, so a wrong lead is replaced as the lead. @param {Tile} tile */
function tap(tile) {
  const values = Settings.require(tool.name, tool.state);
  const places = placesOf(values);
  const room = roomFor(values);
  const chosenAt = places.indexOf(tile);
  const gap = places.indexOf(undefined);
  const leavesNoGap = (values.ask && chosenAt > 0) || places.length > room; // a hand has no order to keep
  if (chosenAt >= 0 && leavesNoGap) places.splice(chosenAt, 1);
  else if (chosenAt >= 0) places[chosenAt] = undefined;
  else if (gap >= 0) places[gap] = tile;
  else if (places.length < room) places.push(tile);
  else throw Picker.full(room);
  while (places.length && places.at(-1) === undefined) places.pop();
  const gaps = places.flatMap((placed, place) => (placed === undefined ? [place] : [])).join("");
  const tiles = Notation.write(places.filter((placed) => placed !== undefined));
  tool.change(Picker.deed(tile, chosenAt >= 0), { tiles, gaps });
}

/** @param {Asked} values */
function show(values) {
  const { ask, trump: call, tiles } = values;
  const places = placesOf(values);
  const label = ask ? "Or type the tile led, then your hand" : "Or type the tiles, in order";
  Dom.patch(Dom.find(".field span", tool.root), label);
  picker.show(call, tiles);
  offerContracts(call);
  const [led] = places;
  if (ask) return showLegal(call, led, led === undefined ? tiles : tiles.slice(1));
  const gap = places.indexOf(undefined);
  if (gap < 0) return showTrick(call, tiles);
  Dom.patch(chosen, Draw.trick(places, call));
  const when = ["led", "played second", "played third"][gap];
  tool.answer.prompt(`Tap the tile that was ${when}.`);
}

/** @param {Call | null} call @param {Tile[]} tiles */
function showTrick(call, tiles) {
  const size = sizeOf(call);
  Dom.patch(chosen, tiles.length > size ? Draw.row(tiles, call) : Draw.trick(tiles, call));
  if (tiles.length > size) {
    const { message } = Notation.wrongNumber(call?.aTrick ?? "A trick", size, tiles);
    return tool.answer.complain(`${message} Tap a checked tile below to take it out.`);
  }
  if (!call) return tool.answer.prompt("Choose what is trump, then tap the tiles in the order they were played.");
  if (!tiles.length) return tool.answer.prompt("Tap the tile that was led.");
  const winner = Tricks.winner(call, tiles);
  const best = Tiles.name(tiles[winner]);
  const led = call.suits.length
    ? `${Words.capital(RULES.suits[call.leads[tiles[0]]])} were led.`
    : "Nearest to seven pips wins.";
  const reasons = Draw.reasons(Reasons.chain(call, tiles));
  if (tiles.length < size) {
    tool.answer.prompt(`${led} The ${best} is ahead, with ${size - tiles.length} more to play.`);
    return result.give([Dom.make("h2", "So far"), reasons]);
  }
  const points = Tricks.points(tiles, call);
  const headline = Reasons.headline(call, tiles);
  tool.answer.give(headline, led, result.why());
  result.give([Draw.sentence(headline, "h2"), reasons], { winner, points });
}

/** @param {Call | null} call @param {Tile | undefined} led @param {Tile[]} hand */
function showLegal(call, led, hand) {
  const legal = call ? Tiles.list(Tricks.legal(call, Tiles.mask(hand), led)) : hand;
  Dom.patch(
    chosen,
    Dom.make(
      "div.lead-and-hand",
      Dom.make("span.row-label", "Led"),
      Dom.make("span.row-label", "Your hand"),
      Draw.row(led === undefined ? [] : [led], call, { places: 1 }),
      Draw.row(hand, call, { picked: legal, places: Tiles.HAND }),
    ),
  );
  if (!call) return tool.answer.prompt("Choose what is trump, then tap the tile that was led.");
  if (led === undefined) return tool.answer.prompt("Tap the tile that was led.");
  if (!hand.length) return tool.answer.prompt("Now tap each tile that you were holding.");
  tool.answer.give("", Reasons.choice(call, led, hand).duty, result.why());
  const reasons = Draw.reasons(Reasons.following(call, led, hand));
  result.give([Dom.make("h2", "What you may play"), reasons], { legal: Notation.write(legal) });
}

/** Calls that the table does not play wait behind "More". @param {Call | null} call */
function offerContracts(call) {
  more.toggleAttribute("hidden", !House.offerCalls(tool.root, call, isShowingAll));
}

more.addEventListener("click", () => {
  isShowingAll = true;
  offerContracts(null);
  Dom.field(".calls .special input", tool.root).focus();
});
tool.start();
House.watch(() => offerContracts(Settings.read(tool.name, tool.state).values.trump));
