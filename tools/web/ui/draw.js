import { DRAWINGS } from "../data/drawings.js";
import { RULES } from "../data/rules.js";
import { Tiles } from "../game/tiles.js";
import { Tricks } from "../game/tricks.js";
import { Words } from "../game/words.js";
import { Dom } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** Tiles and the pieces made of them: the same markup as components/parts.html. */
export const Draw = {
  /** @type {Map<string, Node>} */
  parsed: new Map(),

  /** Only ever given the build's own drawings. @param {string} markup @returns {Node} */
  svg(markup) {
    const node = Draw.parsed.get(markup) ?? document.createRange().createContextualFragment(markup).childNodes[0];
    Draw.parsed.set(markup, node);
    return node.cloneNode(true);
  },

  /** How much the tiles on this page tell. @type {import("./help.js").Level} */
  help: "marked",

  /** @param {Tile} tile @param {Call | null} call @returns {Node} */
  tile(tile, call) {
    if (Draw.help !== "marked") return Draw.plainTile(tile);
    if (call && call.aim !== "points" && DRAWINGS.coinless[tile]) return Draw.svg(DRAWINGS.coinless[tile]);
    const isTrump = call && Tiles.has(call.trumps, tile);
    return Draw.svg(isTrump ? DRAWINGS.trump[tile] : DRAWINGS.plain[tile]);
  },

  /** With no star or coin. At a real table, some also stand with the high end down. @param {Tile} tile @returns {Node} */
  plainTile(tile) {
    const drawing = DRAWINGS.coinless[tile] ?? DRAWINGS.plain[tile];
    const isTurned = Draw.help === "real" && tile % 2 === 1;
    return Draw.svg(isTurned ? drawing.replace('class="tile', 'class="tile turned') : drawing);
  },

  /** One stroke for each mark, as in drawing.py. The `latest` few can be seen being written.
   * @param {number} marks @param {number} goal */
  tally(marks, goal, latest = 0) {
    const strokes = DRAWINGS.strokes[goal];
    const made = strokes.slice(0, marks - latest).join("");
    const toCome = strokes.slice(marks).join("");
    let paths = `<path class="to-come" d="${toCome}"/><path d="${made}"/>`;
    for (const stroke of strokes.slice(marks - latest, marks))
      paths += `<path class="latest" pathLength="1" d="${stroke}"/>`;
    return Draw.svg(
      `<svg class="tally" role="img" aria-label="${marks} of ${goal} marks" viewBox="0 0 120 60">${paths}</svg>`,
    );
  },

  /** A sentence, with each tile that it names drawn. @param {string} text @returns {HTMLElement} */
  sentence(text, spec = "p") {
    // Every second part is a tile's name, with any punctuation that must stay on the same line.
    const parts = text.split(/\b([0-6]-[0-6]\b[.,:]?)/).map((part, index) => {
      const tile = Tiles.named(part.slice(0, 3));
      if (index % 2 === 0 || tile < 0) return part;
      return Dom.make("span.whole", Draw.svg(DRAWINGS.flat[tile]), part.slice(3));
    });
    return Dom.make(spec, ...parts);
  },

  /** @param {string[]} lines @returns {HTMLElement} */
  reasons: (lines) => Dom.make("ul.reasons", ...lines.map((line) => Draw.sentence(line, "li"))),

  /** Tiles outside `picked` are faded; `places` pads the row with gaps.
   * @param {Tile[]} tiles @param {Call | null} call @param {{ picked?: Tile[], places?: number }} options
   * @returns {HTMLElement} */
  row(tiles, call, { picked = tiles, places = 0 } = {}) {
    const drawn = tiles.map((tile) =>
      picked.includes(tile)
        ? Dom.make("span", Draw.tile(tile, call))
        : Dom.make("span.faded", Draw.tile(tile, call), Dom.make("span.unseen", "(set aside)")),
    );
    while (drawn.length < places) drawn.push(Dom.make("span", Dom.make("span.gap")));
    return Dom.make("div.tiles", ...drawn);
  },

  /** @param {Call} call */
  callName: (call) =>
    Dom.make(
      "p.kicker",
      call.trump !== null && Dom.set(Dom.make("span.trump-mark", "★ "), { "aria-hidden": true }),
      call.headline,
    ),

  /** Four places in playing order, with the best tile so far marked.
   * @param {(Tile | undefined)[]} tiles @param {Call | null} call @param {string[]} labels @returns {HTMLElement[]} */
  places(tiles, call, labels) {
    const down = tiles.filter((tile) => tile !== undefined);
    const hasNoGaps = down.length > 0 && down.length === tiles.length;
    const best = call && hasNoGaps ? Tricks.winner(call, down) : -1;
    const isOver = tiles.length === labels.length;
    const mark = isOver ? "✓ Wins" : "Ahead";
    return labels.map((label, index) =>
      Dom.make(
        index === best && isOver ? "div.place.winner" : "div.place",
        Dom.make("span.place-label", label),
        tiles[index] === undefined ? Dom.make("span.gap") : Draw.tile(tiles[index], call),
        Dom.make("span.place-mark", index === best && mark),
      ),
    );
  },

  /** @param {(Tile | undefined)[]} tiles @param {Call | null} call @returns {HTMLElement} */
  trick: (tiles, call, labels = ["Led", "2nd", "3rd", "4th"].slice(0, call?.players.length)) =>
    Dom.make("div.trick", ...Draw.places(tiles, call, labels)),

  /** @param {Seat} leader */
  seatsFrom: (leader) => Words.players(RULES.seats.map((_, turns) => (leader + turns) % 4)),

  /** @param {[string, Child][]} facts */
  facts: (facts) =>
    Dom.make("dl.facts", ...facts.map(([name, value]) => Dom.make("div", Dom.make("dt", name), Dom.make("dd", value)))),

  /** @param {string} spec @param {string[]} headings @param {[Child, ...HTMLElement[]][]} rows a label, then cells */
  table(spec, headings, rows) {
    const head = Dom.make("tr", ...headings.map((heading) => Dom.set(Dom.make("th", heading), { scope: "col" })));
    const body = rows.map(([label, ...cells]) =>
      Dom.make("tr", Dom.set(Dom.make("th", label), { scope: "row" }), ...cells),
    );
    return Dom.make(spec, Dom.make("thead", head), Dom.make("tbody", ...body));
  },
};
