import { Commentary } from "../../coach/commentary.js";
import { Days } from "../../game/days.js";
import { Answer } from "../../ui/answer.js";
import { DealView } from "../../ui/deal-view.js";
import { Dom } from "../../ui/dom.js";
import { Felt } from "../../ui/felt.js";
import { Help } from "../../ui/help.js";
import { Announcer } from "./announcer.js";
import { bidPanel } from "./bid-panel.js";
import { Ending } from "./ending.js";
import { HandRow } from "./hand-row.js";
import { Moves } from "./moves.js";
import { Piles } from "./piles.js";
import { showShake } from "./shaking.js";
import { Tallies } from "./tallies.js";

/** @import { Board } from "../board.js" */

/** Draws a board. All that it keeps is what was last drawn, so that it can show what has changed. */
export class GameScreen {
  /** @param {HTMLElement} root @param {Board} board @param {import("./ending.js").Ways} ways */
  constructor(root, board, ways) {
    this.root = root;
    this.board = board;
    this.ways = ways;
    this.cloth = Dom.find(".cloth", root);
    this.answer = new Answer(root);
    this.hand = new HandRow(Dom.find(".holding", root), board);
    this.moves = new Moves(root, board);
    this.announcer = new Announcer(Dom.find("[role=log]", root));
    /** The tiles of the deal that was last drawn, and how many of them were on the table. */
    this.drawn = { deal: "", plays: 0 };
  }

  draw() {
    const { root, board } = this;
    const { deal, seating, isWaiting } = board;
    const hadFocus = root.contains(document.activeElement);
    Dom.set(root, {
      "data-seated": isWaiting ? "waiting" : seating.seated,
      "data-phase": isWaiting ? "" : deal.phase,
      "data-turn": deal.turn,
      "data-thinking": board.computer.isThinking ? "" : null,
      "data-help": Help.level,
    });
    this.drawBar();
    this.drawWords();
    this.moves.draw();
    if (isWaiting) return;
    this.hand.draw();
    this.drawCloth();
    Ending.draw(root, board, this.ways);
    if (hadFocus) this.keepFocus();
  }

  drawBar() {
    const { seating, today, isWaiting } = this.board;
    const isOwn = seating.seated === "own" && !isWaiting;
    let title = "One hand";
    if (seating.seated === "daily") title = `Hand of the day, ${Days.spoken(today.daily.date)}`;
    if (isWaiting) title = "Hand of the day";
    Dom.patch(Dom.find(".score", this.root), ...(isOwn ? Tallies.of(seating.match) : [Dom.make("b", title)]));
    Dom.find(".unsaved", this.root).toggleAttribute("hidden", seating.games.own.isKept);
    Dom.set(Dom.find("[data-action=home]", this.root), { hidden: isOwn || !seating.hasOwnGame ? "" : null });
  }

  drawCloth() {
    const { cloth, board } = this;
    const { deal, remark } = board;
    const scene = remark?.kind === "renege" ? DealView.withRenege(deal, remark.tile) : DealView.scene(deal);
    const now = { deal: String(deal.hands), plays: deal.played.length + Number(remark?.kind === "renege") };
    const isSameDeal = now.deal === this.drawn.deal;
    // Only a play moves: not a take-back, nor a game that was left and is found again.
    const isPlay = isSameDeal && now.plays === this.drawn.plays + 1;
    this.drawn = now;
    Piles.draw(cloth, deal);
    Felt.show(cloth, { ...scene, last: null }, isPlay, Piles.ofSeat(cloth, scene.trick.leader));
    bidPanel(Dom.find(".bidding", cloth), board);
    if (board.isJustShaken && !isSameDeal) showShake(this.root);
  }

  /** The band under the table, and the same for a screen reader. */
  drawWords() {
    const { answer, announcer, board } = this;
    const { deal, remark, seating } = board;
    if (remark) return announcer.say(this.drawRemark(remark));
    const isCounted = Help.level !== "real";
    const [headline, line] =
      deal.phase === "over" ? Commentary.result(seating.match) : Commentary.during(deal, isCounted);
    const { news } = seating.history;
    if (news) answer.give(news, `${headline} ${line}`.trim());
    else if (headline) answer.give(headline, line);
    else answer.prompt(line);
    const closing = deal.phase === "playing" ? headline : headline && `${headline} ${line}`;
    announcer.follow(Commentary.turns(deal, isCounted), `${news} ${closing}`.trim());
  }

  /** @param {import("../board.js").Remark} remark @returns {string} its words */
  drawRemark(remark) {
    const { answer } = this;
    switch (remark.kind) {
      case "tile":
      case "plan":
        answer.give(remark.order, remark.reason);
        return `${remark.order} ${remark.reason}`;
      case "renege": {
        const words = `That is a renege, which would lose the hand. ${remark.words}`;
        answer.warn(words);
        return words;
      }
      case "waiting":
        answer.prompt(remark.words);
        return remark.words;
      default:
        answer.warn(remark.words);
        return remark.words;
    }
  }

  /** The button that had the focus may have gone. The keyboard moves on to whatever is to be done next. */
  keepFocus() {
    const { root, board } = this;
    const focused = document.activeElement;
    const isKept = focused !== root && root.contains(focused) && !focused?.closest("[hidden]");
    if (isKept) return;
    const wanted = [".ending .primary", ".bidding button", ".moves .primary:not([hidden])"];
    if (board.isYours) wanted.push(".holding button");
    const [next = root] = wanted.flatMap((selector) => Dom.all(selector, root));
    next.focus({ preventScroll: true });
  }
}
