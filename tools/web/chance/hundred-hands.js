import { RULES } from "../data/rules.js";
import { Chance } from "../game/chance.js";
import { Random } from "../game/random.js";
import { Tiles } from "../game/tiles.js";
import { Deals } from "../odds/deals.js";
import { Question } from "../odds/question.js";
import { Dom } from "../ui/dom.js";
import { Draw } from "../ui/draw.js";

/** @import { Asking, Clause } from "../odds/question.js" */
/** @import { Reckoning } from "../odds/reckoning.js" */

const HUNDRED = 100;
const ACROSS = 10;
/** In the picture's own units. A hand stands as it does at the table, with four tiles behind three. */
const CELL = { width: 40, height: 36 };
const TILE = { width: 7, height: 13, gap: 1.5 };
const BEHIND = 4;

/** The tiles of a hand that some clauses are about. @param {Clause[]} clauses @param {Seat} seat @param {Mask} hand */
function telling(clauses, seat, hand) {
  const own = clauses.filter((clause) => Deals.seatsOf(clause).includes(seat));
  return own.reduce((all, clause) => all | Question.countedIn(clause, hand), 0);
}

/** @param {number} x @param {number} y @param {number} width @param {number} height */
const box = (x, y, width, height) => `M${x} ${y}h${width}v${height}h${-width}z`;

/** @param {number} place */
const corner = (place) => [(place % ACROSS) * CELL.width, Math.floor(place / ACROSS) * CELL.height];

/** @param {number} place */
function cellAt(place) {
  const [x, y] = corner(place);
  return box(x + 2, y + 2, CELL.width - 4, CELL.height - 4);
}

/** @param {number} place @param {number} at the tile's place in its hand */
function tileAt(place, at) {
  const [x, y] = corner(place);
  const step = TILE.width + TILE.gap;
  const [column, row] = at < BEHIND ? [at, 0] : [at - BEHIND + 0.5, 1];
  return box(x + 4.25 + column * step, y + 4.75 + row * (TILE.height + TILE.gap), TILE.width - 1, TILE.height - 1);
}

/** The answer as a hundred real deals, of which its exact share are lit. One of them is laid out in full below. */
export class HundredHands {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.picture = Dom.find(".hands-picture", root);
    /** @type {Asking} */
    this.asking = { asked: [], given: [] };
    /** Those that are lit come first. @type {Mask[][]} */
    this.deals = [];
    this.lit = 0;
    /** A deal in which it happens, where that is too rare to be among the hundred. @type {Mask[] | undefined} */
    this.rarity = undefined;
    this.opened = 0;
    this.picture.addEventListener("click", ({ clientX, clientY }) => {
      const { left, top, width, height } = this.picture.getBoundingClientRect();
      const tenth = (/** @type {number} */ share) => Math.max(0, Math.min(ACROSS - 1, Math.floor(share * ACROSS)));
      this.open(tenth((clientY - top) / height) * ACROSS + tenth((clientX - left) / width));
    });
    Dom.find("[data-action=another]", root).addEventListener("click", () => this.open((this.opened + 1) % HUNDRED));
  }

  /** @param {Asking} asking @param {Reckoning} reckoning */
  show(asking, reckoning) {
    const random = new Random(HUNDRED);
    const { part, whole, noun } = reckoning;
    this.asking = asking;
    this.lit = Chance.inHundred(part, whole);
    const groups = [reckoning.hits(this.lit, random), reckoning.misses(HUNDRED - this.lit, random)];
    this.deals = groups.flatMap((deals) => deals.sort((one, other) => this.filled(other) - this.filled(one)));
    this.rarity = part && !this.lit ? reckoning.hits(1, random)[0] : undefined;
    const share = `${Chance.shown(part, whole) === `${this.lit}%` ? "" : "about "}${this.lit}`;
    const caption = this.rarity
      ? `A hundred ${noun} will seldom have even one.`
      : `It happens in ${share} of every hundred ${noun}.`;
    Dom.fill(
      Dom.find("figcaption", this.root),
      `${caption} Here are a hundred real ones, with the tiles in question filled in. Tap any to see it.`,
    );
    this.root.hidden = false;
    this.draw();
    this.open(this.rarity ? -1 : 0);
  }

  /** A cell shows the hand that the first clause is about. This is how many of its tiles are in question.
   * @param {Mask[]} hands */
  filled(hands) {
    const { asked } = this.asking;
    const seat = Deals.seatMeeting(asked[0], hands) ?? Deals.seatsOf(asked[0])[0];
    return Tiles.size(telling(asked, seat, hands[seat]));
  }

  draw() {
    /** @type {Record<string, string>} */
    const paths = { hit: "", miss: "", "hit-plain": "", "hit-telling": "", "miss-plain": "", "miss-telling": "" };
    for (const [place, hands] of this.deals.entries()) {
      const kind = place < this.lit ? "hit" : "miss";
      const filled = this.filled(hands);
      paths[kind] += cellAt(place);
      for (let at = 0; at < Tiles.HAND; at++)
        paths[`${kind}-${at < filled ? "telling" : "plain"}`] += tileAt(place, at);
    }
    for (const [name, path] of Object.entries(paths)) this.picture.querySelector(`.${name}`)?.setAttribute("d", path);
  }

  /** @param {number} place among the hundred, or -1 for the rarity */
  open(place) {
    const { asked, given } = this.asking;
    const clauses = [...asked, ...given];
    const hands = this.deals[place] ?? this.rarity;
    const seats = [...new Set(clauses.flatMap(Deals.seatsOf))].sort();
    const rows = seats.map((seat) => {
      const marked = telling(clauses, seat, hands[seat]);
      const row = Draw.row([...Tiles.list(marked), ...Tiles.list(hands[seat] & ~marked)], null);
      for (const tile of [...row.children].slice(0, Tiles.size(marked))) tile.classList.add("telling");
      return Dom.make("div.held", Dom.make("b", RULES.seats[seat]), row);
    });
    const verdict = place < this.lit ? "✓ Here it happens." : "Here it does not.";
    this.opened = place;
    this.picture.querySelector(".opened")?.setAttribute("d", place < 0 ? "" : cellAt(place));
    Dom.fill(Dom.find(".verdict", this.root), place < 0 ? "✓ But here is one." : verdict);
    Dom.patch(Dom.find(".laid-out", this.root), ...rows);
  }
}
