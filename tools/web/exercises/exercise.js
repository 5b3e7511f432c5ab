import { RULES } from "../data/rules.js";
import { callNamed } from "../game/calls.js";
import { Tiles } from "../game/tiles.js";
import { Tricks } from "../game/tricks.js";
import { Words } from "../game/words.js";
import { Dom } from "../ui/dom.js";
import { Draw } from "../ui/draw.js";
import { Felt } from "../ui/felt.js";
import { Options } from "./options.js";
import { replyTo } from "./reply.js";

/** @import { Played, Scene } from "../ui/felt.js" */
/** @import { Option, Question } from "./model.js" */

/** Lets the reader answer a lesson, a puzzle or a problem, given the reply to every answer. */
export class Exercise {
  /** @param {HTMLElement} root @param {(option: number) => void} solved */
  constructor(root, solved) {
    /** @type {Question} */
    const { call, options, scene, hand } = JSON.parse(root.dataset.exercise ?? "");
    this.root = root;
    this.options = options;
    /** @type {Scene | undefined} */
    this.scene = scene && { ...scene, call: call ? callNamed(call) : null };
    this.reply = Dom.find(".reply", root);
    if (hand) Dom.find(".position", root).replaceWith(holding(hand, this.scene?.call ?? null));
    for (const words of Dom.all("p.bare, .bare :is(b, td)", root)) drawTiles(words);
    this.buttons = Options.attach(root, options, (at, button) => {
      this.answer(options[at], button);
      if (options[at].verdict === "right") solved(at);
      else this.reply.scrollIntoView({ block: "nearest" });
    });
    this.reset();
  }

  reset() {
    for (const button of this.buttons) button.className = "";
    if (this.scene) this.lay(this.scene, false);
    this.root.classList.remove("solved");
    Dom.fill(this.reply).className = "reply";
  }

  /** Shows it as solved before. Progress from an older edition may not say how. @param {number | undefined} option */
  solve(option) {
    const right = [option ?? -1, ...this.options.keys()].find((at) => this.options[at]?.verdict === "right") ?? 0;
    this.answer(this.options[right], this.buttons[right]);
  }

  /** @param {Option} option @param {HTMLElement} button */
  answer(option, button) {
    const { name, verdict, tricks = [], layout = [] } = option;
    const isRight = verdict === "right";
    const { scene } = this;
    this.reset();
    this.root.classList.toggle("solved", isRight);
    button.className = isRight ? "right" : "wrong";
    const sentence = replyTo(option);
    const note = Dom.find(".note", this.root);
    Dom.fill(this.reply, sentence, isRight && note.textContent && note.cloneNode(true)).classList.add(verdict);
    if (!scene?.call || verdict === "refused") return;
    const played = tricks.map(([leader, tiles]) => ({ leader, tiles }));
    const [trick = { ...scene.trick, tiles: [...scene.trick.tiles, Tiles.named(name)] }, ...rest] = played;
    const next = after(scene, trick);
    this.lay(next);
    if (layout.length) sentence.append(" ", supposing(layout), ...this.playOn(next, rest));
  }

  /** @param {Scene} scene */
  lay(scene, isMoving = true) {
    Felt.show(Dom.find(".scene", this.root), scene, isMoving);
  }

  /** A button that plays the rest of a lost hand, trick by trick. @param {Scene} scene @param {Played[]} tricks */
  playOn(scene, tricks) {
    let shown = scene;
    const button = Dom.button("Play on ›", () => {
      const trick = tricks.shift();
      if (!trick) return;
      shown = after({ ...shown, held: shown.held - 1, last: shown.trick }, trick);
      this.lay(shown);
      Dom.set(button, { "aria-disabled": !tricks.length });
    });
    return tricks.length ? [" ", button] : [];
  }
}

/** The reader's hand, under the place for a table. Once trump is named, its tiles are the answers.
 * @param {Tile[]} hand @param {Call | null} call */
function holding(hand, call) {
  const tiles = Dom.make(
    call ? "div.hand.options" : "div.hand",
    ...hand.map((tile) => Dom.make("span", Draw.tile(tile, call))),
  );
  return Dom.make("div.scene", Dom.set(tiles, { role: "group", "aria-label": "Your hand" }));
}

/** @param {HTMLElement} words */
function drawTiles(words) {
  for (const node of [...words.childNodes]) {
    if (node instanceof Text) node.replaceWith(...Draw.sentence(node.data).childNodes);
  }
}

/** @param {Scene} scene @param {Played} trick @returns {Scene} */
function after(scene, trick) {
  const { call, needs, bidder, players } = scene;
  if (!call || !needs || trick.tiles.length < players.length) return { ...scene, trick };
  const order = RULES.seats.map((_, turns) => (trick.leader + turns) % 4).filter((seat) => players.includes(seat));
  // At Nel-O, each side gets nearer its goal by the tricks that the other takes.
  const side = (order[Tricks.winner(call, trick.tiles)] + Number(bidder) + Number(call.aim === "lose_all")) % 2;
  return {
    ...scene,
    trick,
    needs: needs.map((need, at) => (at === side ? Math.max(0, need - Tricks.points(trick.tiles, call)) : need)),
  };
}

/** @param {Tile[][]} layout */
function supposing(layout) {
  const hands = [1, 2, 3]
    .filter((seat) => layout[seat].length)
    .map((seat) => `${RULES.seats[seat]} has ${layout[seat].map(Tiles.name).join(" ")}`);
  return Draw.sentence(`You lose if ${Words.listed(hands)}.`, "span");
}
