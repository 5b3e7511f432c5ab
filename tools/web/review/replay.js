import { RULES } from "../data/rules.js";
import { Refusal } from "../game/refusal.js";
import { Tiles } from "../game/tiles.js";
import { Words } from "../game/words.js";
import { DealView } from "../ui/deal-view.js";
import { Dom } from "../ui/dom.js";
import { Draw } from "../ui/draw.js";
import { Felt } from "../ui/felt.js";
import { JudgeWorker } from "../ui/judge-worker.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Deal, Step } from "../game/deal.js" */

/** The hand on the table, one play at a time. */
export class Replay {
  /** @param {Deal} deal @param {(step: Step) => Child[] | undefined} comment on one of the reader's choices */
  constructor(deal, comment) {
    this.deal = deal;
    this.comment = comment;
    this.plays = 0;
    this.asking = new AbortController();
    /** @type {Step | undefined} */
    this.step = undefined;
    this.hand = Dom.set(Dom.make("div.hand"), { role: "group", "aria-label": "Your hand" });
    this.scene = Dom.make("div.scene", this.hand);
    this.remark = Dom.set(Dom.make("div.answer"), { role: "status" });
    this.back = Dom.button("‹ Back", () => this.show(this.plays - 1));
    this.next = Dom.button("Next ›", () => this.show(this.plays + 1), "button.primary");
    this.where = Dom.make("span");
    this.hands = Dom.make("div.open-hands");
    const talk = Dom.make(
      "div.talk",
      deal.played.length > 0 && Dom.make("p.buttons.stepper", this.back, this.where, this.next),
      this.remark,
      deal.isWhole && Dom.make("details", Dom.make("summary", "All hands face up"), this.hands),
    );
    this.root = Dom.set(Dom.make("div.sitting", this.scene, talk), { tabindex: -1 });
    this.show(0);
  }

  /** @param {Step} step */
  open(step) {
    this.show(typeof step === "number" ? step + 1 : 0, step);
  }

  /** @param {number} wanted how many tiles are down @param {Step} [step] to comment on: by default, the latest tile */
  show(wanted, step) {
    const { deal } = this;
    const { call } = deal;
    const plays = Math.max(0, Math.min(deal.played.length, wanted));
    Felt.show(this.scene, DealView.scene(deal, plays), plays === this.plays + 1);
    this.plays = plays;
    this.step = step;
    Dom.fill(this.hand, ...DealView.hand(deal, (_, drawn) => Dom.make("span", drawn), plays));
    const hands = deal.hands.flatMap((hand, seat) => [
      Dom.make("span.row-label", RULES.seats[seat]),
      Draw.row(call ? Tiles.inOrder(Tiles.mask(hand), call) : hand, call, {
        picked: Tiles.list(deal.held(seat, plays)),
      }),
    ]);
    Dom.fill(this.hands, ...hands);
    Dom.fill(this.where, `Play ${plays} of ${deal.played.length}`);
    Dom.set(this.back, { "aria-disabled": plays === 0 });
    Dom.set(this.next, { "aria-disabled": plays === deal.played.length });
    this.speak();
  }

  speak() {
    const { deal, plays } = this;
    const told = plays
      ? `${Words.does(deal.position(plays - 1).turn, "play")} the ${Tiles.name(deal.played[plays - 1])}.`
      : "Before the first lead.";
    this.asking.abort();
    Dom.fill(this.remark, ...(this.comment(this.step ?? plays - 1) ?? [Draw.sentence(told), this.offerWhy(plays - 1)]));
  }

  /** Once the hand is over, the reader may ask about any real choice that another seat made. @param {number} at */
  offerWhy(at) {
    const { deal } = this;
    if (at < 0 || !deal.isWhole || !deal.isDecided) return null;
    const position = deal.position(at);
    const isChoice = position.outcome === "open" && Tiles.size(position.legal(deal.held(position.turn, at))) > 1;
    return isChoice && position.turn > 0 && Dom.button("Why that tile?", () => this.why(at));
  }

  /** @param {number} at */
  async why(at) {
    const { deal, remark } = this;
    const view = deal.view(at);
    const tile = deal.played[at];
    const { turn, call } = deal.position(at);
    this.asking = new AbortController();
    const { signal } = this.asking;
    Dom.fill(remark, Dom.make("p", "Thinking…"));
    try {
      const reason = await JudgeWorker.ask("why", { view, tile }, signal);
      const seated = Draw.sentence(
        `Put yourself in ${RULES.seats[turn]}’s seat, playing the ${Tiles.name(tile)} from these tiles.`,
      );
      const held = Draw.row(Tiles.inOrder(view.hand, call), call);
      if (!signal.aborted) Dom.fill(remark, Dom.make("div", seated, held, Draw.sentence(reason)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!signal.aborted) Dom.fill(remark, Dom.make("p", error.message), this.offerWhy(at));
    }
  }
}
