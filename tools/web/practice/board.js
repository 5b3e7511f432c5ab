import { Commentary } from "../coach/commentary.js";
import { Auction } from "../game/auction.js";
import { Tiles } from "../game/tiles.js";
import { Words } from "../game/words.js";
import { Answer } from "../ui/answer.js";
import { DealView } from "../ui/deal-view.js";
import { Dom } from "../ui/dom.js";
import { Felt } from "../ui/felt.js";
import { Link } from "../ui/link.js";
import { Undo } from "../ui/undo.js";
import { Computer } from "./computer.js";
import { hintFor } from "./hint.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { History } from "../ui/history.js" */
/** @import { Game } from "./match.js" */

/**
 * @typedef {object} Host what a board needs from the page around it
 * @property {() => History<Game>} history of the game on the table
 * @property {() => string} pace
 * @property {() => void} changed
 * @property {() => void} hinted
 * @property {string} [reviewPage] if this edition has one
 * @property {() => string} onward where `proceed` leads
 * @property {() => void} proceed to the next hand, or a new game
 */

/** A hand in play: draws it, and takes your moves. */
export class Board {
  /** The choices shown at first in a game's first auction, which may be the reader's first ever. */
  static FIRST_BIDS = 3;

  /** @param {HTMLElement} root @param {Host} host */
  constructor(root, host) {
    this.root = root;
    this.host = host;
    this.answer = new Answer(root);
    this.computer = new Computer(this, host.pace);
    /** How many tiles had been played when it was last drawn. */
    this.plays = 0;
    Dom.find("[data-action=hint]", root).addEventListener("click", () => this.hint());
    this.undo = new Undo(root, host.history, () => this.lead());
  }

  get match() {
    return this.host.history().value.match;
  }

  get isYours() {
    const { phase, turn } = this.match.deal;
    return turn === 0 && phase !== "over" && phase !== "passed";
  }

  /** @param {() => void} move
   * @param {string} name for Take back, if the move is the reader's. The computer's go back with the one before */
  act(move, name = "") {
    const history = this.host.history();
    if (history.sync()) return this.follow();
    const change = () => {
      move();
      this.match.applyRules();
    };
    if (name) history.step(name, change);
    else history.update(change);
    this.lead();
  }

  lead() {
    this.computer.isFollowing = false;
    this.host.changed();
    this.show();
  }

  follow() {
    this.computer.isFollowing = true;
    this.show();
  }

  show() {
    const { root, match } = this;
    const { deal } = match;
    const hadFocus = root.contains(document.activeElement);
    this.computer.pause();
    Dom.patch(Dom.find(".score", root), ...DealView.score(match));
    Dom.arrange(Dom.find(".holding", root), this.hand());
    Dom.fill(Dom.find(".moves", root), ...this.moves());
    Dom.fill(Dom.find(".bidding", root), ...(deal.call ? [] : this.choices()));
    Dom.set(Dom.find("[data-action=hint]", root), { "aria-disabled": !this.isYours });
    this.undo.show();
    Dom.set(root, { "data-phase": deal.phase, "data-turn": deal.turn });
    const [headline, line] = deal.phase === "over" ? Commentary.result(match) : Commentary.during(deal);
    const { news } = this.host.history();
    if (news) this.answer.give(news, `${headline} ${line}`.trim());
    else if (headline) this.answer.give(headline, line);
    else this.answer.prompt(line);
    // Only a play moves: not a take-back, nor a game that was left and is found again.
    Felt.show(Dom.find(".scene", root), DealView.scene(deal), deal.played.length === this.plays + 1);
    this.plays = deal.played.length;
    // Redrawing removed the button that had the focus; keep the keyboard in the game.
    if (hadFocus && !root.contains(document.activeElement)) this.answer.band.focus({ preventScroll: true });
    this.computer.carryOn();
  }

  hand() {
    const shown = [...Dom.find(".holding", this.root).children];
    const fresh = DealView.hand(this.match.deal, (tile, drawn) => {
      const button = Dom.button(drawn, () => {
        const { deal } = this.match;
        const objection = Commentary.objection(deal, tile);
        if (objection) this.answer.warn(objection);
        else this.act(() => deal.play(tile), `your ${Tiles.name(tile)}`);
      });
      return Dom.set(button, { value: Tiles.name(tile) });
    });
    return fresh.map((place, at) => (shown[at]?.isEqualNode(place) ? shown[at] : place));
  }

  /** The buttons for whatever can be done now. @returns {Child[]} */
  moves() {
    const { match, host } = this;
    const { deal } = match;
    if (deal.phase === "passed" || deal.phase === "over") {
      const href = host.reviewPage + Link.fragment(deal.write());
      return [
        Dom.button(host.onward(), host.proceed, "button.primary"),
        host.reviewPage && Dom.set(Dom.make("a.button", "Review this hand"), { href }),
      ];
    }
    const isSettled = deal.marks.some(Boolean) || deal.terms?.players.includes(0) === false;
    return [
      !this.isYours && !this.computer.movesAlone && Dom.button("Go on", () => this.computer.move(), "button.primary"),
      isSettled && Dom.button("Skip to the end", () => this.computer.skipToEnd()),
    ];
  }

  /** The bids or calls open to the reader now. */
  choices() {
    const { deal } = this.match;
    if (!this.isYours) return [];
    if (deal.phase === "calling") {
      return deal.auction.calls.map((call) =>
        Dom.button(Words.capital(call.spoken), () => this.act(() => deal.name(call), `naming ${call.spoken}`)),
      );
    }
    const offers = deal.auction.offers(deal.held(0));
    const bids = offers.map((offer) => {
      const words = Auction.spoken(offer);
      const name = offer.bid ? `your bid of ${Auction.spoken(offer)}` : "your pass";
      const label = offer.special ? `${words}, ${Words.bid(offer.bid)}` : Words.capital(words);
      return Dom.set(
        Dom.button(label, () => this.act(() => deal.say(offer), name)),
        { value: Auction.write(offer) },
      );
    });
    // A table's special contracts are all bid in marks, so those stay in sight.
    const isFirst = !this.match.totals.some(Boolean) && !Object.keys(deal.rules.inDeal).length;
    if (!isFirst || bids.length <= Board.FIRST_BIDS + 1) return bids;
    const higher = Dom.button("Higher…", () => {
      higher.replaceWith(...bids.slice(Board.FIRST_BIDS));
      bids[Board.FIRST_BIDS].focus();
    });
    return [...bids.slice(0, Board.FIRST_BIDS), higher];
  }

  async hint() {
    if (!this.isYours) return;
    this.answer.prompt("Thinking…");
    const hint = await this.computer.consult(
      (signal) => hintFor(this.match.deal, signal),
      () => this.hint(),
    );
    if (!hint) return;
    this.host.hinted();
    const { order, reason, tile, more } = hint;
    this.answer.give(order, reason, more);
    this.answer.reveal();
    if (tile !== undefined) Dom.find(`.holding [value="${Tiles.name(tile)}"]`, this.root).classList.add("hinted");
  }
}
