/// <reference path="../../ui/answer.js" />
/// <reference path="../slices.js" />
/// <reference path="commentary.js" />
/// <reference path="table.js" />

/**
 * @typedef {object} Host what a board needs from the page around it
 * @property {() => string} pace
 * @property {() => void} changed
 * @property {() => void} review
 * @property {() => void} proceed to the next hand, or a new game
 */

/** A hand in play: draws it, takes your moves, and lets the computer make its own. */
class Board {
  /** How long a computer's move takes, by pace. @type {Record<string, number>} */
  static PAUSE_MS = { tap: 0, steady: 900, quick: 150 };

  /** @param {HTMLElement} root @param {Match} match @param {Host} host */
  constructor(root, match, host) {
    this.root = root;
    this.match = match;
    this.host = host;
    this.answer = new Answer(root);
    this.thinking = new Slices();
    Dom.find("[data-action=hint]", root).addEventListener("click", () => this.hint());
    Dom.find("[data-action=back]", root).addEventListener("click", () => {
      if (this.match.deal.canTakeBack) this.act(() => this.match.deal.takeBack());
    });
  }

  get isYours() {
    const { phase, turn } = this.match.deal;
    return turn === 0 && phase !== "over" && phase !== "passed";
  }

  /** @param {() => void} move */
  act(move) {
    move();
    this.host.changed();
    this.show();
  }

  show() {
    const { root, match } = this;
    const { deal } = match;
    const hadFocus = root.contains(document.activeElement);
    this.thinking.cancel();
    Dom.fill(Dom.find(".score", root), ...TableView.score(match.marks));
    Dom.fill(Dom.find(".scene", root), TableView.facts(deal), TableView.felt(deal));
    Dom.fill(Dom.find(".holding", root), ...this.hand());
    Dom.fill(Dom.find(".moves", root), ...this.moves());
    Dom.set(Dom.find("[data-action=hint]", root), { "aria-disabled": !this.isYours });
    Dom.set(Dom.find("[data-action=back]", root), { "aria-disabled": !deal.canTakeBack });
    Dom.set(root, { "data-phase": deal.phase, "data-turn": deal.turn });
    const [headline, line] = deal.phase === "over" ? Commentary.result(deal, match.winners) : Commentary.during(deal);
    if (headline) this.answer.give(headline, line);
    else this.answer.prompt(line);
    // Redrawing removed the button that had the focus; keep the keyboard in the game.
    if (hadFocus && !root.contains(document.activeElement)) this.answer.band.focus({ preventScroll: true });
    if (this.movesAlone()) this.computerMove(Board.PAUSE_MS[this.host.pace()]);
  }

  /** Whether the computer is to move without waiting for a tap. Only a quick pace clears a trick unasked. */
  movesAlone() {
    const { deal } = this.match;
    if (this.isYours || deal.phase === "over" || deal.phase === "passed") return false;
    const isTrickOnShow = deal.played.length > 0 && deal.played.length % Tricks.SIZE === 0;
    return this.host.pace() === "quick" || (this.host.pace() === "steady" && !isTrickOnShow);
  }

  computerMove(delay = 0) {
    this.thinking.run(this.match.advice(), ({ act }) => this.act(act), delay);
  }

  hand() {
    const { deal } = this.match;
    const tiles = deal.call ? Tiles.inOrder(deal.held(0), deal.call) : Tiles.list(deal.held(0));
    return tiles.map((tile) => {
      const button = Dom.button(Draw.tile(tile, deal.call), () => {
        const objection = Commentary.objection(deal, tile);
        if (objection) this.answer.show("answer bad", Draw.sentence(objection), null);
        else this.act(() => deal.play(tile));
      });
      return Dom.set(button, { value: Tiles.name(tile) });
    });
  }

  /** The buttons for whatever can be done now. @returns {Child[]} */
  moves() {
    const { match, host } = this;
    const { deal } = match;
    const onward = match.winners >= 0 ? "New game" : "Next hand";
    if (deal.phase === "passed") return [Dom.button("Shake again", host.proceed, "button.primary")];
    if (deal.phase === "over")
      return [Dom.button(onward, host.proceed, "button.primary"), Dom.button("Look back", host.review)];
    if (this.isYours && deal.phase === "bidding") return this.bids();
    if (this.isYours && deal.phase === "calling") {
      return Object.values(RULES.calls).map((call) =>
        Dom.button(Words.capital(call.spoken), () => this.act(() => deal.name(call))),
      );
    }
    const isSettled = deal.marks.some(Boolean);
    return [
      !this.isYours && !this.movesAlone() && Dom.button("Go on", () => this.computerMove(), "button.primary"),
      isSettled && Dom.button("Skip to the end", () => this.thinking.run(match.playOut(), () => this.act(() => {}))),
    ];
  }

  bids() {
    const { deal } = this.match;
    const legal = RULES.legalBids[deal.bid];
    /** @param {number} bid */
    const button = (bid) => Dom.button(Words.capital(Words.bid(bid)), () => this.act(() => deal.offer(bid)));
    const more = Dom.button("Higher…", () => {
      const higher = legal.slice(3).map(button);
      more.replaceWith(...higher);
      higher[0].focus();
    });
    return [!deal.situation.forced && button(0), ...legal.slice(0, 3).map(button), legal.length > 3 && more];
  }

  hint() {
    if (!this.isYours) return;
    this.answer.prompt("Thinking…");
    this.thinking.run(this.match.advice(), ({ headline, reason, tile }) => {
      this.answer.give(headline, reason);
      if (tile !== undefined) Dom.find(`.holding [value="${Tiles.name(tile)}"]`, this.root).classList.add("hinted");
    });
  }
}
