import { Commentary } from "../coach/commentary.js";
import { RULES } from "../data/rules.js";
import { Deal } from "../game/deal.js";
import { Random } from "../game/random.js";
import { Reasons } from "../game/reasons.js";
import { Tiles } from "../game/tiles.js";
import { Tricks } from "../game/tricks.js";
import { Words } from "../game/words.js";
import { DealView } from "../ui/deal-view.js";
import { Dom } from "../ui/dom.js";
import { Draw } from "../ui/draw.js";
import { Felt } from "../ui/felt.js";
import { Help } from "../ui/help.js";
import { Saved } from "../ui/saved.js";
import { PlainHand } from "./plain-hand.js";

/** A hand at one of the reader's turns, which a reload comes back to. @param {Deal} deal @param {number} reneges */
const kept = (deal, reneges) => ({ deal, reneges, toJSON: () => ({ deal: deal.write(), reneges }) });

/** @param {any} saved */
const read = (saved) => kept(Deal.read(saved.deal), Number(saved.reneges));

function fresh() {
  const deal = PlainHand.deal(new Random(Random.seed()));
  PlainHand.playOn(deal);
  return kept(deal, 0);
}

/** Hands on plain tiles, until one goes by with no renege. The reader follows suit, and says who wins each trick. */
export class Rehearsal {
  /** @param {HTMLElement} root @param {() => void} passed */
  constructor(root, passed) {
    this.root = root;
    this.passed = passed;
    this.saved = new Saved("plain hand", read, fresh, { inTab: true });
    /** @type {"playing" | "judging" | "over"} */
    this.due = "playing";
    this.start();
  }

  get deal() {
    return this.saved.value.deal;
  }

  start() {
    const { deal } = this;
    const opening = `You passed. ${Words.does(deal.bidder, "name")} ${deal.position().call.spoken} as trump.`;
    this.due = "playing";
    this.saved.store();
    this.draw("", `${opening} Follow suit for a whole hand, with no stars or coins to help.`);
  }

  again() {
    this.saved.replace();
    this.start();
  }

  /** @param {Tile} tile */
  play(tile) {
    const { deal } = this;
    if (this.due !== "playing") return this.draw("wrong", "First tap the tile on the table that wins.");
    const objection = Commentary.objection(deal, tile);
    if (objection) {
      this.saved.replace(kept(deal, this.saved.value.reneges + 1));
      Help.note(false);
      return this.draw("refused", `That would be a renege. ${objection}`);
    }
    deal.play(tile);
    if (deal.position().table.length) PlainHand.playOn(deal);
    this.due = "judging";
    this.draw();
  }

  /** @param {number} place in the trick, of the tile that the reader takes for the winner */
  judge(place) {
    const { deal } = this;
    const { call, latest, turn } = deal.position();
    const { tiles } = latest;
    if (place !== Tricks.winner(call, tiles)) {
      return this.draw("wrong", `${Reasons.standings(call, tiles)[place]} Another tile beats it.`);
    }
    if (deal.phase === "over") return this.finish();
    PlainHand.playOn(deal);
    this.due = "playing";
    this.saved.store();
    this.draw("right", `Yes. ${RULES.seats[turn]} took the last trick with the ${Tiles.name(tiles[place])}.`);
  }

  finish() {
    this.due = "over";
    const { reneges } = this.saved.value;
    if (reneges > 0) {
      return this.draw(
        "",
        `You had ${Words.counted(reneges, "slip")}. Before each play, check what is trump and what was led.`,
      );
    }
    Help.graduate();
    this.draw("right", "That was a whole hand with no renege. You can do this at a real table.");
    this.passed();
  }

  /** @param {string} verdict @param {string} words about what the reader has just done */
  draw(verdict = "", words = "") {
    const { root, deal, due } = this;
    const hadFocus = root.contains(document.activeElement);
    const scene = Dom.find(".scene", root);
    const finished = { ...DealView.scene(deal), last: null, hidesWinner: due === "judging" };
    Felt.show(scene, due === "playing" ? DealView.cleared(deal) : finished);
    if (due === "judging") this.offerTrick();
    const hand = DealView.hand(deal, (tile, drawn) =>
      Dom.set(
        Dom.button(drawn, () => this.play(tile)),
        { value: Tiles.name(tile) },
      ),
    );
    Dom.fill(Dom.find(".hand", scene), ...hand);
    Dom.patch(Dom.find(".ask", root), this.question);
    const kind = this.saved.value.reneges ? "button.primary" : "button";
    const again = due === "over" && Dom.button("Play another hand", () => this.again(), kind);
    const reply = Dom.fill(
      Dom.find(".reply", root),
      words && Draw.sentence(words),
      again && Dom.make("p.buttons", again),
    );
    reply.className = `reply ${verdict}`;
    if (!hadFocus) return;
    if (!root.contains(document.activeElement)) root.focus({ preventScroll: true });
    reply.scrollIntoView({ block: "nearest" });
  }

  get question() {
    const { table, latest, outcome } = this.deal.position();
    if (this.due === "over") return `The hand is over, and the bid is ${outcome}.`;
    if (this.due === "judging") return Dom.make("b", "Tap the tile on the table that wins.");
    if (!table.length) return Dom.make("b", "It is your lead. Play any tile.");
    return Dom.make(
      "span",
      Draw.sentence(`${RULES.seats[latest.leader]} led the ${Tiles.name(table[0])}. `, "span"),
      Dom.make("b", "Play a tile."),
    );
  }

  offerTrick() {
    const { tiles } = this.deal.position().latest;
    for (const [place, holder] of Dom.all(".spot > span", this.root).entries()) {
      const button = Dom.button(holder.firstChild, () => this.judge(place));
      holder.replaceWith(Dom.set(button, { value: Tiles.name(tiles[place]) }));
    }
  }
}
