import { RULES } from "../data/rules.js";
import { callNamed } from "../game/calls.js";
import { Tiles } from "../game/tiles.js";
import { Dom } from "../ui/dom.js";
import { Draw } from "../ui/draw.js";
import { Felt } from "../ui/felt.js";

/** @import { Scene } from "../ui/felt.js" */
/** @import { Question, Reply } from "./exercise.js" */

/**
 * From _problem.py.
 * @typedef {object} Stated
 * @property {Tile[]} hand
 * @property {number} games
 * @property {[string, number][]} won games, by choice
 * @property {string[]} answers
 * @property {Omit<Scene, "call"> & { call: string }} [scene] once trump is named
 * @property {string} [duty] why some of the hand may not be played
 * @property {string[]} said by seat, until trump is named
 * @property {Seat | null} bidder
 * @property {number} shaken games that nobody bids after a pass
 */

/** Sets out a problem from a real game as an exercise. */
export const Problem = {
  /** @param {HTMLElement} root @returns {Question} */
  draw(root) {
    /** @type {Stated} */
    const stated = JSON.parse(root.dataset.problem ?? "");
    const { scene = null, hand, won } = stated;
    const call = scene && callNamed(scene.call);
    const tiles = call?.suits.length ? Tiles.inOrder(Tiles.mask(hand), call) : hand;
    const names = scene ? tiles.map(Tiles.name) : won.map(([name]) => name);
    const held = Dom.make(
      scene ? "div.hand.options" : "div.hand",
      ...tiles.map((tile) => Dom.make("span", Draw.tile(tile, call))),
    );
    const table = Dom.make("div.scene", Dom.set(held, { role: "group", "aria-label": "Your hand" }));
    if (!scene) Felt.show(table, auction(stated), false);
    Dom.find(".position", root).replaceWith(table);
    const labels = names.map((name) => Dom.make("span", /^\d+$/.test(name) ? `Bid ${name}` : name));
    Dom.find(".ask", root).after(
      scene ? "" : Dom.make("div.options", ...labels),
      Dom.set(Dom.make("div.reply"), { role: "status" }),
    );
    Dom.find(".ask", root).prepend(Dom.make("b", "Judged from games. "));
    Dom.find(".solution p", root).append(` ${reply(stated, stated.answers[0]).says}`);
    for (const cell of Dom.all(".so-far td", root)) {
      cell.classList.toggle("trump", Tiles.has(call?.trumps ?? 0, Tiles.named(cell.textContent.slice(0, 3))));
    }
    root.classList.add("exercise", ...(scene ? [] : ["unnamed"]));
    return { call: scene?.call ?? "", scene, options: names.map((name) => reply(stated, name)) };
  },
};

/** The table before trump is named. @param {Stated} stated @returns {Scene} */
function auction({ said, bidder }) {
  const [trick, players] = [{ leader: 0, tiles: [] }, [...RULES.seats.keys()]];
  return { call: null, trick, held: 0, namesCall: true, players, said, bidder, needs: null, last: null };
}

/** @param {Stated} stated @param {string} name @returns {Reply} */
function reply(stated, name) {
  const { won, answers, games, duty = "" } = stated;
  const plain = { name, tricks: [], layout: [] };
  if (!won.some(([choice]) => choice === name)) return { ...plain, verdict: "refused", says: duty };
  const says = `In ${games.toLocaleString("en-US")} games, ${result(stated, name)}`;
  if (!answers.includes(name)) return { ...plain, verdict: "wrong", says: `${says}. Another choice does better.` };
  const [[next]] = won.filter(([choice]) => !answers.includes(choice)).sort((a, b) => b[1] - a[1]);
  return { ...plain, verdict: "right", says: `${says}; ${result(stated, next)}.` };
}

/** What came of one choice. Losses are told only where some games are neither won nor lost.
 * @param {Stated} stated @param {string} name */
function result({ won, games, shaken, scene, said }, name) {
  const count = Object.fromEntries(won)[name];
  const wins = `wins ${count.toLocaleString("en-US")}`;
  if (scene) return `playing the ${name} ${wins}`;
  if (said.every(Boolean)) return `naming ${name.toLowerCase()} ${wins}`;
  if (name === "Pass" && shaken === games) return "passing throws them all in";
  const lost = games - count - (name === "Pass" ? shaken : 0);
  return `${name === "Pass" ? "passing" : `bidding ${name.toLowerCase()}`} ${wins}${shaken ? ` and loses ${lost}` : ""}`;
}
