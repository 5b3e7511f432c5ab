import { RULES } from "../data/rules.js";
import { Deal } from "../game/deal.js";
import { Refusal } from "../game/refusal.js";
import { Score } from "../game/score.js";
import { Tiles } from "../game/tiles.js";
import { Transcript } from "../game/transcript.js";
import { Words } from "../game/words.js";
import { Dom } from "../ui/dom.js";
import { Draw } from "../ui/draw.js";
import { House } from "../ui/house.js";
import { Picker } from "../ui/picker.js";
import { Settings } from "../ui/settings.js";

/** @import { State } from "../ui/settings.js" */
/** @import { Tool } from "../ui/tool.js" */

const CUT_SHORT = "The review will stop at the tile that you forget.";

/** Whatever the reader touches in the form, it is their own hand that they are entering, at their own table. */
function editing() {
  const { isForced, inDeal } = House.rules;
  /** @type {State} */
  const state = { edit: "yes", deal: "", try: "" };
  if (isForced) state.forced = "yes";
  return { ...state, ...inDeal };
}

/** Each seat's bid in speaking order, with a pass for any that is not given. @param {State} state @returns {string[]} */
function bidsOf(state) {
  const { shaker, leader, bid, bids } = Settings.read("review", state).values;
  return RULES.seats.map((_, place) => {
    if (bids.length) return String(bids[place] || "pass");
    // A link from the tracker names only the winner and the bid.
    const seat = (shaker + 1 + place) % 4;
    const isWinner = Boolean(state.leader) && seat === leader;
    return isWinner ? String(bid || RULES.lowestBid) : "pass";
  });
}

/** The form in which a remembered hand is tapped or typed. */
export class HandForm {
  /** @param {Tool} tool */
  constructor(tool) {
    this.tool = tool;
    this.chosen = Dom.find(".chosen", tool.root);
    this.picker = new Picker(tool.root, (tile) => tool.answer.guard(() => this.tap(tile)));
    this.fields = /** @type {HTMLSelectElement[]} */ (Dom.all(".auction-fields select:not([name])", tool.root));
    this.forget = Dom.find("[data-action=forget]", tool.root);
    tool.action("forget", () => {
      const played = [tool.state.played, "?"].filter(Boolean).join(",");
      tool.change("the forgotten tile", { ...editing(), played });
    });
    for (const field of this.fields) {
      // The four are one setting, so the tool must not take them for settings of their own.
      field.addEventListener("input", (event) => event.stopPropagation());
      field.addEventListener("change", (event) => {
        event.stopPropagation();
        const bids = this.fields.map(({ value }) => value).join(",");
        tool.change("that bid", { ...editing(), bids, leader: "", bid: "" });
      });
    }
  }

  /** With another shaker, each seat keeps its bid. @param {string} key @param {State} state as edited @returns {State} */
  implies(key, state) {
    const before = this.tool.state;
    if (key === "score") return { ...editing(), goal: Score.goalFor(state.score, House.rules.goal) };
    if (key !== "shaker" || !before.bids) return editing();
    const turns = Number(state.shaker) + 4 - Settings.read("review", before).values.shaker;
    const bids = bidsOf(before);
    const rotated = bids.map((_, place) => bids[(place + turns) % 4]);
    return { ...editing(), bids: rotated.join(",") };
  }

  /** The hand as entered, with bids left alone taken for passes. @returns {State} */
  get settings() {
    const { state } = this.tool;
    return state.leader || state.deal ? state : { ...state, bids: bidsOf(state).join(",") };
  }

  /** @param {Tile} tile */
  tap(tile) {
    const { tool } = this;
    const { hand, trump, played } = Settings.require(tool.name, tool.state);
    if (hand.length < Tiles.HAND || !trump) {
      const [name, settings] = Picker.toggle(tool.state.hand, tile);
      return tool.change(name, { ...editing(), ...settings });
    }
    if (Deal.read({ ...this.settings, deal: "" }).isCutShort) throw new Refusal(`${CUT_SHORT} Undo takes that back.`);
    const tiles = Transcript.write([...played, { tile }]);
    Deal.read({ ...this.settings, deal: "", played: tiles }); // a tile that cannot be right is refused, not entered
    tool.change(`the ${Tiles.name(tile)}`, { ...editing(), played: tiles });
  }

  /** Those of the reader's table, and any that is in use. @param {Call | null} call */
  offerSpecials(call) {
    const { root, state } = this.tool;
    House.offerCalls(root, call);
    for (const option of /** @type {HTMLOptionElement[]} */ (Dom.all("option.special", root))) {
      const isOffered = House.rules.value(option.value) !== "no" || state.bids.includes(option.value);
      option.hidden = !isOffered;
      option.disabled = !isOffered;
    }
  }

  /** @param {{ hand: Tile[], trump: Call | null, shaker: Seat }} values */
  show({ hand, trump, shaker }) {
    const { tool, picker, chosen } = this;
    this.forget.hidden = true;
    for (const [place, bid] of bidsOf(tool.state).entries()) {
      const field = this.fields[place];
      const label = /** @type {HTMLElement} */ (field.previousElementSibling);
      field.value = bid;
      Dom.patch(label, RULES.seats[(shaker + 1 + place) % 4]);
    }
    this.offerSpecials(trump);
    picker.show(trump, hand);
    Dom.patch(chosen, Draw.row(hand, trump, { places: Tiles.HAND }));
    if (hand.length < Tiles.HAND && !tool.state.deal) return tool.answer.prompt(Picker.wanting(hand));
    const hasBid = this.settings.leader || /\d|splash|plunge/.test(this.settings.bids);
    if (!tool.state.deal && !hasBid) return tool.answer.prompt("Now give the bids, above.");
    const deal = Deal.read(this.settings);
    if (!deal.call) return tool.answer.prompt("Now choose what was trump, above. Or review the bid alone.");
    const position = deal.position();
    const { gone, latest, turn, table, isOver } = position;
    picker.show(trump, Tiles.list(deal.held(0)), Tiles.list(gone));
    Dom.patch(chosen, Draw.trick(latest.tiles, trump, Words.players(position.order(latest.leader))));
    if (isOver) return tool.answer.give("That is the whole hand.", "");
    if (deal.isCutShort) return tool.answer.give(CUT_SHORT, "Your choices before it can all be graded.");
    this.forget.hidden = turn === 0;
    const who = turn === 0 ? "you" : RULES.seats[turn];
    tool.answer.give(`What did ${who} ${table.length ? "play" : "lead"}?`, "Stop wherever your memory does.");
  }
}
