import { RULES } from "../data/rules.js";
import { Chance } from "../game/chance.js";
import { Tiles } from "../game/tiles.js";
import { Dom } from "../ui/dom.js";
import { Draw } from "../ui/draw.js";

/** @import { Layouts } from "../game/layouts.js" */

/** @typedef {{ exact: string, shown: string, over: string, under: string | undefined }} Wording */

/** One seat's chance of holding one tile. */
class Cell {
  /** @param {Tile} tile @param {Seat} seat */
  constructor(tile, seat) {
    this.seat = seat;
    this.element = Dom.set(Dom.make("td"), { "data-tile": Tiles.name(tile), "data-seat": seat });
    this.exact = "";
    this.percentage = new Text();
    this.over = new Text();
    this.under = new Text();
    this.fraction = Dom.make("span.quiet", this.over, Dom.make("wbr"), this.under);
  }

  /** @param {Wording} wording */
  show({ exact, shown, over, under }) {
    if (exact === this.exact) return;
    const { element } = this;
    if (under) {
      this.percentage.data = shown;
      this.over.data = `${over}/`;
      this.under.data = under;
      const wasFraction = this.exact.includes("/");
      if (!wasFraction) Dom.fill(element, this.percentage, this.fraction);
    } else {
      Dom.fill(element, exact === "1" ? Dom.make("b", "Certain") : "No");
    }
    element.setAttribute("data-exact", exact);
    this.exact = exact;
  }

  /** @param {number} part @param {number} whole @returns {Wording} */
  static wording(part, whole) {
    const exact = Chance.exact(part, whole);
    const [over, under] = exact.split("/");
    return { exact, shown: Chance.shown(part, whole), over, under };
  }
}

/** The table of who holds each unseen tile. A tile's row is made once for each call, and then only its numbers change. */
export class UnseenTiles {
  constructor() {
    this.table = Draw.table("table.chances", ["Tile", ...RULES.seats.slice(1)], []);
    this.body = Dom.find("tbody", this.table);
    /** @type {Map<Tile, { element: HTMLElement, cells: Cell[] }>} */
    this.rows = new Map();
    /** @type {Call | null} */
    this.call = null;
  }

  /** @param {Tile[]} unseen @param {Call} call @param {Layouts} layouts @returns {HTMLElement} */
  show(unseen, call, layouts) {
    if (call !== this.call) this.rows.clear();
    this.call = call;
    /** Most cells repeat a few chances. @type {Record<number, Wording>} */
    const wordings = {};
    const rows = unseen.map((tile) => {
      const { element, cells } = this.row(tile);
      const holders = layouts.holders(tile);
      for (const cell of cells) {
        const part = holders[cell.seat];
        wordings[part] ??= Cell.wording(part, layouts.total);
        cell.show(wordings[part]);
      }
      return element;
    });
    Dom.arrange(this.body, rows);
    return this.table;
  }

  /** @param {Tile} tile */
  row(tile) {
    const known = this.rows.get(tile);
    if (known) return known;
    const label = Dom.set(Dom.make("th", Dom.make("div.small-tile", Draw.tile(tile, this.call))), { scope: "row" });
    const cells = [1, 2, 3].map((seat) => new Cell(tile, seat));
    const row = { element: Dom.make("tr", label, ...cells.map((cell) => cell.element)), cells };
    this.rows.set(tile, row);
    return row;
  }
}
