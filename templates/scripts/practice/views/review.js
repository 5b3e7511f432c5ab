import { RULES } from "../../data/rules.js";
import { Tiles } from "../../game/tiles.js";
import { Words } from "../../game/words.js";
import { Margins } from "../../player/margins.js";
import { Dom } from "../../ui/dom.js";
import { Draw } from "../../ui/draw.js";
import { Felt } from "../../ui/felt.js";
import { Link } from "../../ui/link.js";
import { Commentary } from "./commentary.js";
import { Counts } from "./counts.js";
import { TableView } from "./table.js";
import { Thinker } from "./thinker.js";

/** @import { Judgement } from "../../player/judge.js" */
/** @import { Deal } from "../deal.js" */

/** A finished hand with all the tiles face up, one play at a time. */
export class Review {
  /** @param {HTMLElement} root @param {Deal} deal @param {HTMLElement[]} exits buttons that leave the review */
  constructor(root, deal, exits) {
    this.deal = deal;
    this.plays = 0;
    /** By the number of plays before it, each of the reader's choices that has been judged. @type {Map<number, Judgement>} */
    this.judged = new Map();
    this.hand = Dom.set(Dom.make("div.hand"), { role: "group", "aria-label": "Your hand" });
    this.picture = Dom.make("div.scene", this.hand);
    this.hands = Dom.make("div.open-hands");
    this.remark = Dom.set(Dom.make("div.answer"), { role: "status" });
    this.turns = Dom.make("div.turning-points");
    this.back = Dom.button("‹ Back", () => this.show(this.plays - 1));
    this.next = Dom.button("Next ›", () => this.show(this.plays + 1), "button.primary");
    this.where = Dom.make("span");
    const share = Dom.button("Copy link", () => Link.share(Link.address(deal.write()), share));
    const stepper = Dom.make("p.buttons.stepper", this.back, this.where, this.next);
    Dom.fill(
      root,
      this.picture,
      Dom.make(
        "div.talk",
        stepper,
        this.remark,
        Dom.make("p.upshot", Commentary.outcome(deal)),
        this.turns,
        this.hands,
        Dom.make("p.buttons", ...exits, share),
      ),
    );
    this.show(0);
    this.judge().catch((error) => Dom.fill(this.turns, Dom.make("p", error.message)));
  }

  async judge() {
    const { deal } = this;
    for (const plays of deal.played.keys()) {
      const position = deal.position(plays);
      if (position.turn || position.outcome !== "open" || Tiles.size(position.legal(deal.held(0, plays))) < 2) continue;
      this.judged.set(plays, await Thinker.ask("weigh", deal.view(plays)));
    }
    this.listMistakes();
    this.show(this.plays);
  }

  /** @param {number} wanted */
  show(wanted) {
    const { deal } = this;
    const plays = Math.max(0, Math.min(deal.played.length, wanted));
    const { call } = deal.position(plays);
    Felt.show(this.picture, TableView.scene(deal, plays), plays === this.plays + 1);
    this.plays = plays;
    const hands = deal.hands.flatMap((hand, seat) => [
      Dom.make("span.row-label", RULES.seats[seat]),
      Draw.row(Tiles.inOrder(Tiles.mask(hand), call), call, { picked: Tiles.list(deal.held(seat, plays)) }),
    ]);
    Dom.fill(this.hand, ...TableView.hand(deal, (_, drawn) => Dom.make("span", drawn), plays));
    Dom.fill(this.hands, ...hands);
    Dom.fill(this.where, `Play ${plays} of ${deal.played.length}`);
    Dom.fill(this.remark, Draw.sentence(`${this.describe(plays)} ${this.verdict(plays - 1)}`));
    this.remark.classList.toggle("good", this.isMistake(plays - 1));
    Dom.set(this.back, { "aria-disabled": plays === 0 });
    Dom.set(this.next, { "aria-disabled": plays === deal.played.length });
  }

  /** @param {number} plays */
  describe(plays) {
    if (!plays) return "Before the first lead.";
    return `${Words.does(this.deal.position(plays - 1).turn, "play")} the ${Tiles.name(this.deal.played[plays - 1])}.`;
  }

  /** @param {number} plays before the choice */
  verdict(plays) {
    const [judgement, tile] = [this.judged.get(plays), this.deal.played[plays]];
    if (!judgement) return "";
    const [best] = judgement.choices;
    return best.tile === tile ? "The computer would too." : Counts.verdict(judgement, tile, best.tile);
  }

  /** @param {number} plays before the choice */
  isMistake(plays) {
    const judgement = this.judged.get(plays);
    const gap = judgement && Margins.between(judgement, judgement.choices[0].tile, this.deal.played[plays]);
    return gap?.margin === "clearly better";
  }

  listMistakes() {
    const buttons = [...this.judged.keys()]
      .filter((plays) => this.isMistake(plays))
      .map((plays) => {
        const label = `Trick ${this.deal.position(plays + 1).tricks.length}: ${this.verdict(plays)}`;
        return Dom.button(Draw.sentence(label, "span"), () => {
          this.show(plays + 1);
          this.picture.scrollIntoView({ block: "nearest" });
        });
      });
    Dom.fill(
      this.turns,
      Dom.make("h3", "Your plays"),
      ...buttons,
      !buttons.length && Dom.make("p", "No other play of yours would have been clearly better."),
      Dom.make("p.quiet", "Each is judged on what you could see at the time, from a sample of computers’ games."),
    );
  }
}
