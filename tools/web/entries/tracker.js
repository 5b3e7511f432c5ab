import { RULES } from "../data/rules.js";
import { Notation } from "../game/notation.js";
import { Refusal } from "../game/refusal.js";
import { Tiles } from "../game/tiles.js";
import { Tracking } from "../game/tracking.js";
import { Words } from "../game/words.js";
import { Findings } from "../tracker/findings.js";
import { KeptTool } from "../tracker/kept-tool.js";
import { Dom } from "../ui/dom.js";
import { Draw } from "../ui/draw.js";
import { Link } from "../ui/link.js";
import { Picker } from "../ui/picker.js";
import { Result } from "../ui/result.js";
import { Settings } from "../ui/settings.js";
import { Tool } from "../ui/tool.js";

/** @import { Position } from "../game/position.js" */
/** @import { Layouts } from "../game/layouts.js" */

// Follows a hand tile by tile.
/** @typedef {{ trump: Call | null, hand: Tile[], leader: Seat, bid: number, played: Tile[] }} Tracked */

const MOST_HINTS = 2;

const tool = new KeptTool("tracker", {
  example: {
    trump: "fives",
    hand: "5-5,6-5,5-3,5-1,4-4,6-2,2-1",
    bid: "31",
    played: "5-5,5-0,5-2,3-0,6-5,5-4,3-2,1-0,4-4,6-1,4-1,4-0",
  },
  back({ hand, played }) {
    if (played) return { hand, played: Tool.withoutLast(played) };
    return { hand: Tool.withoutLast(hand), played: "" };
  },
  show,
});
const result = new Result(tool);
tool.result = result;
const chosen = Dom.find(".chosen", tool.root);
const picker = new Picker(tool.root, (tile) => tool.answer.guard(() => tap(tile)));

/** How many of the plays entered can be right, and who plays after those. */
let sound = 0;
let turn = 0;

/** @param {Tile} tile */
function tap(tile) {
  if (tool.history.sync()) return tool.changed(); // the tap answered a hand that another tab has since moved on
  /** @type {Tracked} */
  const { trump, hand, leader, played } = Settings.require(tool.name, tool.state);
  const cannotBeLed = leader !== 0 && !played.length && hand.includes(tile);
  if (hand.length < Tiles.HAND || !trump || cannotBeLed) return tool.change(...Picker.toggle(tool.state.hand, tile));
  if (played.length > sound + 1) return; // the complaint on show has to be dealt with first
  if (played.slice(0, sound).includes(tile)) {
    throw new Refusal(`The ${Tiles.name(tile)} has been played already. Undo takes a tile back.`);
  }
  const whose = turn === 0 ? "your" : `${RULES.seats[turn]}’s`;
  const name = `${whose} ${Tiles.name(tile)}`;
  if (played.length > sound) correct(name, [...played.slice(0, sound), tile]);
  else tool.change(name, { played: Notation.write([...played, tile]) });
}

/** Puts a slip right. If the slip was the last step, Undo will not bring it back.
 * @param {string} name @param {Tile[]} played */
function correct(name, played) {
  const wasLast = tool.history.next("undo")?.data?.played === Notation.write(played.slice(0, sound));
  tool.change(name, { played: Notation.write(played) }, wasLast);
}

/** @param {Tracked} tracked */
function show({ trump: call, hand, leader, bid, played }) {
  for (const link of Dom.all("[data-action=review]", tool.root)) {
    Dom.set(link, { href: tool.root.dataset.review + Link.fragment(tool.state) });
  }
  if (hand.length !== Tiles.HAND || !call) {
    picker.show(call, hand);
    Dom.patch(chosen, Draw.row(hand, call, { places: Tiles.HAND }));
    return tool.answer.prompt(Picker.wanting(hand) || "Now choose what is trump, above.");
  }
  const { position, layouts, fault } = Tracking.follow(call, leader, hand, played, bid);
  const gone = Tiles.list(position.gone);
  sound = gone.length;
  turn = position.turn;
  picker.show(call, Tiles.list(Tiles.mask(hand) & ~position.gone), gone);
  Dom.patch(chosen, Draw.trick(position.latest.tiles, call, Draw.seatsFrom(position.latest.leader)));
  result.give(Findings.all(position, layouts, bid), { outcome: bid ? position.outcome : null });
  if (fault) complain(fault, call, { hand, leader, played });
  else tool.answer.give(next(position), summary(position, layouts, bid), result.why("Odds"));
}

/** Names the other settings that the plays would fit, unless there are too many to be a help.
 * @param {Call} call @param {Pick<Tracked, "hand" | "leader" | "played">} tracked */
function hintAtSettings(call, { hand, leader, played }) {
  const fits = Tracking.alternatives(call, leader, hand, played);
  if (!fits.length || fits.length > MOST_HINTS) return "";
  const fixes = fits.map((fit) => (fit.call === call ? `${RULES.seats[fit.leader]} leading` : fit.call.spoken));
  return `Everything would fit with ${Words.listed(fixes, "or")}.`;
}

/** Only the latest tile can be a slip of the finger. Anything earlier was accepted, so the settings are in doubt.
 * @param {string} fault @param {Call} call @param {Pick<Tracked, "hand" | "leader" | "played">} tracked */
function complain(fault, call, { hand, leader, played }) {
  const hint = hintAtSettings(call, { hand, leader, played });
  const wasSetting = tool.history.next("undo")?.data?.played === tool.state.played;
  if (played.length === sound + 1 && !wasSetting) {
    const undo = () => {
      correct(`taking out the ${Tiles.name(played[sound])}`, played.slice(0, sound));
      picker.buttons.find((button) => button.tabIndex === 0)?.focus({ preventScroll: true });
    };
    const doubt = hint ? `Or is a setting wrong? ${hint}` : "Or check the trump and leader.";
    return tool.answer.complain(`${fault} ${doubt}`, Dom.button("Undo it", undo, "button.undo"));
  }
  const trouble = `All your plays are kept, but they do not fit ${call.spoken} with ${RULES.seats[leader]} leading.`;
  const back = wasSetting && Dom.button("Change back", () => tool.undo.move("undo"), "button.undo");
  const advice = hint || `Check the trump, the leader and your hand, or else play ${sound + 1} in the list below.`;
  tool.answer.complain(`${trouble} ${advice}`, back);
}

/** @param {Position} position */
function next({ gone, table }) {
  if (gone === Tiles.ALL) return "The hand is over.";
  return `${RULES.seats[turn]} to ${table.length ? "play" : "lead"}.`;
}

/** The void grid is below the fold, so a new void is told here too.
 * @param {Position} position @param {Layouts} layouts @param {number} bid */
function summary(position, layouts, bid) {
  const { call, points, latest, voids, tricks } = position;
  const trumps = Tiles.size(Tiles.mask(layouts.tiles) & call.trumps);
  const outcome = bid ? position.outcome : "open";
  const sentences = [`Your side has ${points[0]}, theirs ${points[1]}.`];
  if (outcome !== "open") sentences.push(`The bid is ${outcome}.`);
  else if (call.trumps) sentences.push(`Trumps out: ${trumps || "none"}.`);
  if (latest.tiles.length) {
    const lastToPlay = (latest.leader + latest.tiles.length - 1) % 4;
    const suit = call.leads[latest.tiles[0]];
    const isNewVoid = voids[lastToPlay].get(suit) === tricks.length;
    if (isNewVoid && lastToPlay !== 0) sentences.push(`${RULES.seats[lastToPlay]} has no ${RULES.suits[suit]}.`);
  }
  return sentences.join(" ");
}

tool.start();
