import { QUESTIONS } from "../data/questions.js";
import { Tiles } from "../game/tiles.js";
import { Words } from "../game/words.js";
import { Question } from "../odds/question.js";
import { Dom } from "../ui/dom.js";
import { Draw } from "../ui/draw.js";
import { Picker } from "../ui/picker.js";

/** @import { Asking, Clause } from "../odds/question.js" */

/** @typedef {"asked" | "given"} Side */

const PEOPLE = [...new Set(Object.values(QUESTIONS.subjects))];
const LISTED = "these tiles";
const ALL = "all";
const UP_TO_SIX = [1, 2, 3, 4, 5, 6];
/** Each amount as its least and most. */
const AMOUNTS = [
  [0, 0],
  ...UP_TO_SIX.map((number) => [number, Tiles.HAND]),
  ...[...UP_TO_SIX, Tiles.HAND].map((number) => [number, number]),
  ...UP_TO_SIX.map((number) => [0, number]),
];
const DOUBLE_FIVE = 1 << Tiles.named("5-5");

/** One part of the sentence, which opens to show what else it could say.
 * @param {string} name @param {string[][]} choices each value, and its words
 * @param {string} chosen @param {(value: string) => void} choose */
function part(name, choices, chosen, choose) {
  const options = choices.map(([value, words]) => new Option(words, value, false, value === chosen));
  const select = /** @type {HTMLSelectElement} */ (Dom.set(Dom.make("select", ...options), { "aria-label": name }));
  select.addEventListener("change", () => choose(select.value));
  const words = Dom.set(Dom.make("span", select.selectedOptions[0].text), { "aria-hidden": true });
  return Dom.make("span.part", words, select);
}

/** @param {Clause} clause @param {Partial<Clause>} change */
function changed(clause, change) {
  const next = { ...clause, ...change };
  if (next.setName === Question.ONE_NUMBER && next.who !== Question.YOU) return changed(next, naming("sixes"));
  return next;
}

/** @param {string} setName */
const naming = (setName) => ({ setName, tiles: QUESTIONS.sets[setName] });

/** All of some tiles. @param {Mask} tiles */
const listing = (tiles) => ({ setName: "", tiles, least: Tiles.size(tiles), most: Tiles.size(tiles) });

/** The question as a sentence, whose every part is changed by a tap. */
export class Sentence {
  /** @param {HTMLElement} root @param {(asking: Asking) => void} ask */
  constructor(root, ask) {
    this.lines = Dom.find(".clauses", root);
    this.tray = Dom.find(".tray", root);
    this.ask = ask;
    /** @type {Asking} */
    this.asking = { asked: [], given: [] };
    /** The clause whose tiles are being picked. @type {{ side: Side, at: number } | null} */
    this.picking = null;
    this.picker = new Picker(root, (tile) => this.toggle(tile));
    Dom.find("[data-action=picked]", root).addEventListener("click", () => this.pick(null));
    // The tool would take these for fields of its own.
    for (const name of ["input", "change"]) this.lines.addEventListener(name, (event) => event.stopPropagation());
  }

  /** @param {Asking} asking */
  show(asking) {
    this.asking = asking;
    const controls = () => Dom.all("select, button", this.lines);
    const focused = controls().findIndex((control) => control.matches(":focus"));
    const sides = /** @type {Side[]} */ (["asked", "given"]);
    const lines = sides.flatMap((side) => asking[side].map((_, at) => this.line(side, at)));
    Dom.fill(this.lines, ...lines, this.additions());
    controls()[Math.min(focused, controls().length - 1)]?.focus({ preventScroll: true });
    this.pick(this.picking);
  }

  /** @param {Side} side @param {number} at */
  line(side, at) {
    const clause = this.asking[side][at];
    const joint = at ? "and" : { asked: "", given: "if" }[side];
    const change = (/** @type {Partial<Clause>} */ parts) => this.replace(side, at, changed(clause, parts));
    const people = PEOPLE.map((who) => [who, joint ? Question.opening(who) : Words.capital(Question.opening(who))]);
    const sets = Object.keys(QUESTIONS.sets).filter(
      (set) => set !== Question.ONE_NUMBER || clause.who === Question.YOU,
    );
    /** @param {string} set */
    const chooseSet = (set) => {
      this.picking = set === LISTED ? { side, at } : null;
      change(set === LISTED ? listing(DOUBLE_FIVE) : naming(set));
    };
    const names = Tiles.list(clause.tiles).map(Tiles.name).join(" ");
    const tiles = Dom.button(Draw.sentence(names, "span"), () => this.pick({ side, at }), "button.listed");
    const remove = Dom.button("×", () => this.replace(side, at, null), "button.remove");
    const isOnlyOne = side === "asked" && this.asking.asked.length === 1;
    const things = [...sets, LISTED].map((set) => [set, set]);
    return Dom.make(
      "p.clause",
      joint && Dom.make("span.joint", joint),
      part("Whose tiles", people, clause.who, (who) => change({ who })),
      this.amountPart(clause, change),
      part("Which tiles", things, clause.setName || LISTED, chooseSet),
      !clause.setName && Dom.set(tiles, { "aria-label": `Change the tiles: ${names}` }),
      !isOnlyOne && Dom.set(remove, { "aria-label": `Take out “${Question.joined([clause])}”` }),
    );
  }

  /** @param {Clause} clause @param {(parts: Partial<Clause>) => void} change */
  amountPart(clause, change) {
    const present = Question.isAll(clause) ? ALL : String([clause.least, clause.most]);
    const choices = new Map(clause.setName ? [] : [[ALL, "all of"]]);
    for (const [least, most] of [...AMOUNTS, [clause.least, clause.most]]) {
      const words = Question.amount({ ...clause, least, most });
      if (words) choices.set(String([least, most]), words);
    }
    return part("How many", [...choices], present, (value) => {
      const [least, most] = value.split(",").map(Number);
      change(value === ALL ? listing(clause.tiles) : { least, most });
    });
  }

  /** A new clause is one that any deal could have, so that it gives an answer before it is changed. */
  additions() {
    const { asked, given } = this.asking;
    /** @param {Side} side @param {string} words @param {string} set */
    const adding = (side, words, set) => {
      const clause = { who: Question.YOU, least: 1, most: Tiles.HAND, ...naming(set) };
      return Dom.button(words, () => this.replace(side, this.asking[side].length, clause));
    };
    const hasRoom = asked.length + given.length < QUESTIONS.mostClauses;
    return hasRoom && Dom.make("p.additions", adding("asked", "+ and …", "sixes"), adding("given", "+ if …", "fives"));
  }

  /** @param {Side} side @param {number} at @param {Clause | null} clause */
  replace(side, at, clause) {
    const clauses = [...this.asking[side]];
    clauses.splice(at, 1, ...(clause ? [clause] : []));
    if (!clause) this.picking = null;
    this.ask({ ...this.asking, [side]: clauses });
  }

  /** @param {Sentence["picking"]} place */
  pick(place) {
    const clause = place && this.asking[place.side][place.at];
    this.picking = clause && !clause.setName ? place : null;
    this.tray.hidden = !this.picking;
    if (clause && this.picking) this.picker.show(null, Tiles.list(clause.tiles));
  }

  /** A clause keeps at least one tile. @param {Tile} tile */
  toggle(tile) {
    if (!this.picking) return;
    const { side, at } = this.picking;
    const clause = this.asking[side][at];
    const tiles = clause.tiles ^ (1 << tile);
    if (tiles) this.replace(side, at, changed(clause, Question.isAll(clause) ? listing(tiles) : { tiles }));
  }
}
