import { RULES } from "../data/rules.js";
import { Tricks } from "../game/tricks.js";
import { Words } from "../game/words.js";
import { Dom } from "./dom.js";
import { Draw } from "./draw.js";
import { Motion } from "./motion.js";

/**
 * What is on the table at one moment, as in scene.py.
 * @typedef {object} Scene
 * @property {Call | null} call nothing until trump is named
 * @property {Played} trick before trump is named, its leader is the seat to speak, or -1
 * @property {number} held how many tiles each player had before this trick, or 0 if that is not known
 * @property {boolean} namesCall
 * @property {Seat[]} players
 * @property {string[]} said by seat
 * @property {Seat | null} bidder
 * @property {number[] | null} needs to make the bid, and to set it
 * @property {Played | null} last
 * @property {boolean} [hidesWinner] if the reader is to find it
 *
 * @typedef {{ leader: Seat, tiles: Tile[] }} Played
 */

/** A class, a label and a value. @typedef {[string, string, string]} Corner */

/** @param {Scene} scene @returns {Corner[]} */
function corners({ call, trick, namesCall, said, bidder, needs }) {
  if (!call) return [["standing", "High bid", bidder === null ? "None" : said[bidder]]];
  const known = namesCall ? callCorners(call, trick.tiles) : [];
  if (needs && bidder !== null) known.push(...needsCorners(call, needs, bidder));
  return known;
}

/** @param {Call} call @param {Tile[]} tiles @returns {Corner[]} */
function callCorners(call, tiles) {
  const [name, form = "No trump"] = call.spoken.split(", ").map(Words.capital);
  /** @type {Corner} */
  const called = call.trumps ? ["call.starred", "Trump", name] : ["call", form, name];
  if (!tiles.length || !call.suits.length) return [called];
  return [called, ["led", "Led", Words.capital(RULES.suits[call.leads[tiles[0]]])]];
}

/** @param {Call} call @param {number[]} needs @param {Seat} bidder @returns {Corner[]} */
function needsCorners(call, [toMake, toSet], bidder) {
  if (toMake === 0) return [["ours", "Bid", "Made"]];
  if (toSet === 0) return [["ours", "Bid", "Set"]];
  if (call.aim === "lose_all") return [["ours", "Tricks to go", String(toMake)]];
  const isOurBid = bidder % 2 === 0;
  return [
    ["ours", "We need", String(isOurBid ? toMake : toSet)],
    ["theirs", "They need", String(isOurBid ? toSet : toMake)],
  ];
}

/** The backs of the tiles that a seat still holds. @param {number} left */
function backs(left) {
  const label = `${Words.counted(left, "tile")} left`;
  return Dom.set(Dom.make("span.backs"), { role: "img", "aria-label": label, style: `--left: ${left}` });
}

/** A seat's name, and any notes after it. @param {Seat} seat @param {HTMLElement[]} notes */
const plate = (seat, notes) =>
  Dom.make("p.plate", Dom.make("b", RULES.seats[seat]), ...notes.flatMap((note) => [" ", note]));

/** @param {Seat} seat */
function restingSeat(seat) {
  const note = Dom.make("span", seat === 0 ? "sit out" : "sits out");
  return Dom.make(`div.seat.seat-${seat}`, plate(seat, [note]), Dom.make("div.spot"));
}

/** @param {Scene} scene @param {Seat} seat @param {Seat[]} order */
function seatOf({ call, trick: { leader, tiles }, held, said, bidder, hidesWinner }, seat, order) {
  const place = order.indexOf(seat);
  if (place < 0) return restingSeat(seat);
  const hasPlayed = place < tiles.length;
  const isTurn = leader >= 0 && place === tiles.length;
  const isShownWon = tiles.length === order.length && !hidesWinner;
  const wins = call !== null && isShownWon && Tricks.winner(call, tiles) === place;

  const notes = [];
  if (said[seat]) notes.push(Dom.make(seat === bidder ? "span.said.won" : "span.said", said[seat]));
  if (held > 0 && seat !== 0) notes.push(backs(hasPlayed ? held - 1 : held));
  if (isTurn) notes.push(Dom.make("span.unseen", call ? "to play" : "to speak"));

  const spot = Dom.make("div.spot");
  if (hasPlayed) spot.append(Dom.make("span", Draw.tile(tiles[place], call)));
  else if (call) spot.append(Dom.make("span.gap"));
  if (wins) spot.append(Dom.make("b.tag", "✓ Wins"));
  else if (hasPlayed && place === 0) spot.append(Dom.make("b.tag", "Led"));

  const element = Dom.make(`div.seat.seat-${seat}`, plate(seat, notes), spot);
  element.classList.toggle("due", isTurn);
  element.classList.toggle("winner", wins);
  return element;
}

/** All four seats, from the leader round, or from the reader's if there is no leader. @param {Seat} leader */
const roundFrom = (leader) => RULES.seats.map((_, turns) => (Math.max(0, leader) + turns) % 4);

/** @param {Scene} scene @param {Seat} leader */
const orderOf = ({ players }, leader) => roundFrom(leader).filter((seat) => players.includes(seat));

/** @param {Scene} scene @param {Played} last */
function lastTrick(scene, { leader, tiles }) {
  const trick = Draw.trick(tiles, scene.call, Words.players(orderOf(scene, leader)));
  return Dom.make("details.last-trick", Dom.make("summary", "Last trick"), trick);
}

/** The table: the same markup as components/felt.html. */
export const Felt = {
  /** @param {Scene} scene @returns {HTMLElement} */
  draw(scene) {
    const { trick, last } = scene;
    const facts = corners(scene).map(([kind, label, value]) =>
      Dom.make(`div.${kind}`, Dom.make("dt", label), Dom.make("dd", value)),
    );
    const order = orderOf(scene, trick.leader);
    const seats = roundFrom(trick.leader).map((seat) => seatOf(scene, seat, order));
    const felt = Dom.make("div.felt", Dom.make("dl.corners", ...facts), ...seats, last && lastTrick(scene, last));
    return Dom.set(felt, { role: "group", "aria-label": "The table" });
  },

  /** Brings the table in `holder` up to date, leaving alone the seats that have not changed.
   * @param {HTMLElement} holder @param {Scene} scene @param {Element} [pile] where a finished trick is swept to */
  show(holder, scene, isMoving = true, pile = undefined) {
    const [felt] = Dom.all(".felt", holder);
    const fresh = Felt.draw(scene);
    if (!felt) return holder.prepend(fresh);
    const played = Motion.played(felt);
    const shown = [...felt.children];
    const parts = [...fresh.children].map((part) => shown.find((old) => old.isEqualNode(part)) ?? part);
    Dom.arrange(felt, parts);
    if (isMoving) Motion.between(played, felt, pile);
  },
};
