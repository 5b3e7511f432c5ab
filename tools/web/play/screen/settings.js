import { Dom } from "../../ui/dom.js";
import { Drawer } from "../../ui/drawer.js";
import { HelpView } from "../../ui/help-view.js";
import { rulesInForce } from "../rules-in-force.js";
import { Seating } from "../seating.js";

/** Everything that the reader can choose about a game, in one place. */
export class GameSettings {
  /** @param {HTMLElement} root @param {import("../board.js").Board} board */
  constructor(root, board) {
    this.board = board;
    this.form = Dom.find(".drawer.settings", root);
    const drawer = new Drawer(this.form);
    const { own } = board.seating.games;
    HelpView.attach(this.form);
    this.form.addEventListener("change", ({ target }) => target instanceof HTMLInputElement && this.choose(target));
    Dom.find("[data-action=settings]", root).addEventListener("click", () => drawer.open());
    Dom.find("[data-action=reset]", root).addEventListener("click", () => {
      own.restart("starting a new game", Seating.startAgain);
      board.sit("own");
    });
  }

  /** @param {HTMLInputElement} choice */
  choose({ name, value }) {
    const { board } = this;
    const { seating } = board;
    const { own } = seating.games;
    if (name === "pace") own.update((game) => Object.assign(game, { pace: value }));
    if (name === "opponents") own.update(({ match }) => Object.assign(match, { gentle: value === "gentle" }));
    if (name === "forced") {
      own.sync();
      board.act(() => seating.match.adopt(seating.match.rules.forcing(value === "yes")));
    }
    board.resume();
  }

  draw() {
    const { form } = this;
    const { seating } = this.board;
    const chosen = {
      pace: seating.pace,
      opponents: seating.games.own.value.match.gentle ? "gentle" : "full",
      forced: seating.match.rules.isForced ? "yes" : "no",
    };
    for (const [name, value] of Object.entries(chosen))
      Dom.field(`[name=${name}][value=${value}]`, form).checked = true;
    Dom.patch(Dom.find(".in-force", form), rulesInForce(seating.match, seating.seated === "own"));
  }
}
