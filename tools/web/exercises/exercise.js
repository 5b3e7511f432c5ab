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
  /** @param {HTMLElement} root @param {(option: number, isRight: boolean) => void} answered with anything that the rules allow
   * @param {Question} question */
  constructor(root, answered, question = JSON.parse(root.dataset.exercise ?? "")) {
    const { call, options, scene, hand } = question;
    this.root = root;
    this.options = options;
    /** @type {Scene | undefined} */
    this.scene = undefined;
    if (scene) this.scene = { ...scene, call: call ? callNamed(call) : null };
    this.reply = Dom.find(".reply", root);
    if (hand) Dom.find(".position", root).replaceWith(holding(hand, this.scene?.call ?? null));
    for (const words of Dom.all("p.bare, .bare :is(b, td)", root)) drawTiles(words);
    this.buttons = Options.attach(root, options, (at, button) => {
      const { verdict } = options[at];
      this.answer(options[at], button);
      if (verdict !== "refused") answered(at, verdict === "right");
      if (verdict !== "right") this.reply.scrollIntoView({ block: "nearest" });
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
    const isRight = (/** @type {number} */ at) => this.options[at]?.verdict === "right";
    const firstRight = [...this.options.keys()].find(isRight) ?? 0;
    const at = option !== undefined && isRight(option) ? option : firstRight;
    this.answer(this.options[at], this.buttons[at]);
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
    Dom.fill(this.reply, sentence).classList.add(verdict);
    if (isRight && note.textContent) this.reply.append(note.cloneNode(true));
    if (!scene?.call || verdict === "refused") return;
    const played = tricks.map(([leader, tiles]) => ({ leader, tiles }));
    const withOwnTile = { ...scene.trick, tiles: [...scene.trick.tiles, Tiles.named(name)] };
    const [trick = withOwnTile, ...rest] = played;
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
  if (!call || !needs || bidder === null || trick.tiles.length < players.length) return { ...scene, trick };
  const order = RULES.seats.map((_, turns) => (trick.leader + turns) % 4).filter((seat) => players.includes(seat));
  const winner = order[Tricks.winner(call, trick.tiles)];
  const biddersTookIt = winner % 2 === bidder % 2;
  // At Nel-O, each side gets nearer its goal by the tricks that the other takes.
  const helpsBidders = call.aim === "lose_all" ? !biddersTookIt : biddersTookIt;
  const points = Tricks.points(trick.tiles, call);
  let [toMake, toSet] = needs;
  if (helpsBidders) toMake = Math.max(0, toMake - points);
  else toSet = Math.max(0, toSet - points);
  return { ...scene, trick, needs: [toMake, toSet] };
}

/** @param {Tile[][]} layout */
function supposing(layout) {
  const hands = [1, 2, 3]
    .filter((seat) => layout[seat].length)
    .map((seat) => `${RULES.seats[seat]} has ${layout[seat].map(Tiles.name).join(" ")}`);
  return Draw.sentence(`You lose if ${Words.listed(hands)}.`, "span");
}
