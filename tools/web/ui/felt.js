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
 *
 * @typedef {{ leader: Seat, tiles: Tile[] }} Played
 */

/** For the corners: a class, a label and a value. @param {Scene} scene @returns {string[][]} */
function facts({ call, trick: { tiles }, namesCall, said, bidder, needs }) {
  if (!call) return [["standing", "High bid", bidder === null ? "None" : said[bidder]]];
  const [name, form] = call.spoken.split(", ");
  const label = call.trumps ? "Trump" : Words.capital(form ?? "No trump");
  const known = namesCall ? [[call.trumps ? "call.starred" : "call", label, Words.capital(name)]] : [];
  if (namesCall && tiles.length && call.suits.length)
    known.push(["led", "Led", Words.capital(RULES.suits[call.leads[tiles[0]]])]);
  if (!needs || bidder === null) return known;
  const [toMake, toSet] = needs.map(String);
  if (needs.includes(0)) return [...known, ["ours", "Bid", needs[0] ? "Set" : "Made"]];
  if (call.aim === "lose_all") return [...known, ["ours", "Tricks to go", toMake]];
  const [ours, theirs] = bidder % 2 ? [toSet, toMake] : [toMake, toSet];
  return [...known, ["ours", "We need", ours], ["theirs", "They need", theirs]];
}

/** @param {Scene} scene @param {Seat} seat @param {Seat[]} order */
function seatOf({ call, trick: { leader, tiles }, held, said, bidder }, seat, order) {
  const place = order.indexOf(seat);
  const tile = tiles[place];
  const isTurn = leader >= 0 && place === tiles.length;
  const wins = call && tiles.length === order.length && Tricks.winner(call, tiles) === place;
  const left = held - Number(tile !== undefined);
  const backs = { role: "img", "aria-label": `${Words.counted(left, "tile")} left`, style: `--left: ${left}` };
  const parts = [
    place >= 0 && said[seat] && Dom.make(seat === bidder ? "span.said.won" : "span.said", said[seat]),
    place < 0
      ? Dom.make("span", seat ? "sits out" : "sit out")
      : held > 0 && seat > 0 && Dom.set(Dom.make("span.backs"), backs),
    isTurn && Dom.make("span.unseen", call ? "to play" : "to speak"),
  ];
  const tag = wins ? "✓ Wins" : tile !== undefined && place === 0 && "Led";
  return Dom.make(
    `div.seat.seat-${seat}${isTurn ? ".due" : ""}${wins ? ".winner" : ""}`,
    Dom.make("p.plate", Dom.make("b", RULES.seats[seat]), ...parts.flatMap((part) => (part ? [" ", part] : []))),
    Dom.make(
      "div.spot",
      tile === undefined ? place >= 0 && call && Dom.make("span.gap") : Dom.make("span", Draw.tile(tile, call)),
      tag && Dom.make("b.tag", tag),
    ),
  );
}

/** The table: the same markup as components/felt.html. */
export const Felt = {
  /** @param {Scene} scene @returns {HTMLElement} */
  draw(scene) {
    const { call, trick, players, last } = scene;
    /** @param {Seat} leader */
    const from = (leader) => RULES.seats.map((_, turns) => (Math.max(0, leader) + turns) % 4);
    /** @param {Seat} leader */
    const order = (leader) => from(leader).filter((seat) => players.includes(seat));
    const labels = order(last?.leader ?? 0).map((seat, place) => RULES.seats[seat] + (place ? "" : " led"));
    const felt = Dom.make(
      "div.felt",
      Dom.make(
        "dl.corners",
        ...facts(scene).map(([kind, label, value]) =>
          Dom.make(`div.${kind}`, Dom.make("dt", label), Dom.make("dd", value)),
        ),
      ),
      ...from(trick.leader).map((seat) => seatOf(scene, seat, order(trick.leader))),
      last && Dom.make("details.last-trick", Dom.make("summary", "Last trick"), Draw.trick(last.tiles, call, labels)),
    );
    return Dom.set(felt, { role: "group", "aria-label": "The table" });
  },

  /** Brings the table in `holder` up to date, leaving alone the seats that have not changed.
   * @param {HTMLElement} holder @param {Scene} scene */
  show(holder, scene, isMoving = true) {
    const [felt] = Dom.all(".felt", holder);
    const fresh = Felt.draw(scene);
    if (!felt) return holder.prepend(fresh);
    const played = Motion.played(felt);
    const parts = [...felt.children];
    Dom.arrange(
      felt,
      [...fresh.children].map((part) => parts.find((old) => old.isEqualNode(part)) ?? part),
    );
    if (isMoving) Motion.between(played, felt);
  },
};
