import { RULES } from "../../data/rules.js";
import { Tiles } from "../../game/tiles.js";
import { Words } from "../../game/words.js";
import { Turn } from "../habits/turn.js";
import { tricksOf } from "./events.js";

/** @import { Games } from "../../engine/games.js" */
/** @import { SeatView } from "../../engine/seat-view.js" */

/** A plan names so many leads, and is given while the bidder holds so many tiles. */
const LEADS_PLANNED = 3;
const FEWEST_TILES = 5;

/** What to do after the tile in question, taken from the games that it won. Most turns need no plan.
 * @param {SeatView} seatView @param {Games} games @param {Tile} tile */
export function planFor(seatView, games, tile) {
  const { packed, view, seat } = seatView;
  const turn = new Turn(packed, view.hand);
  if (packed.tables.isLow) return "";
  const won = games.after(tile).flatMap(({ line, isWon }) => (isWon ? [tricksOf(seatView, line)] : []));
  if (seat % 2 && turn.isForEveryTrick && !turn.isLead && !Tiles.has(turn.ahead, tile)) return keeping(turn, won, tile);
  return !seat && turn.isLead && Tiles.size(view.hand) >= FEWEST_TILES ? leading(turn, won, tile) : "";
}

/** Each tile once, the most frequent first. @param {Tile[]} tiles */
function commonest(tiles) {
  const times = new Map();
  for (const tile of tiles) times.set(tile, (times.get(tile) ?? 0) + 1);
  return [...new Set(tiles)].sort((a, b) => times.get(b) - times.get(a));
}

/** @param {Turn} turn @param {import("./events.js").Trick[][]} won @param {Tile} tile */
function leading(turn, won, tile) {
  let lines = won.map((tricks) => tricks.flatMap(({ tiles, own }) => (tiles[0] === own ? [own] : [])));
  const leads = [tile];
  while (leads.length < LEADS_PLANNED) {
    const [next] = commonest(lines.flatMap((line) => line.slice(leads.length, leads.length + 1)));
    if (next === undefined) break;
    lines = lines.filter((line) => line[leads.length] === next);
    leads.push(next);
  }
  // The network leads any trump that will win. A person should lead the highest, so that partner can tell that it will.
  const bosses = Tiles.inOrder(turn.trumps & turn.bosses & ~Tiles.mask([tile]), turn.tables.call);
  // Nor does a person go on leading trumps that have nothing left to draw, unless the bid needs every trick.
  let useful = turn.isForEveryTrick
    ? LEADS_PLANNED
    : Tiles.size(turn.theirTrumps) - Number(Tiles.has(turn.trumps, tile));
  const planned = leads.slice(1).flatMap((lead) => {
    if (!Tiles.has(turn.trumps, lead)) return [lead];
    return useful-- > 0 ? [bosses.shift() ?? lead] : [];
  });
  const order = [...new Set(planned)].map((lead) => `the ${Tiles.name(lead)}`);
  const spare = Words.counted(turn.position.toSet - 1, "point");
  const offs = Tiles.listed(Tiles.list(turn.offs));
  return [
    order.length > 0 &&
      `If all goes well, your next ${order.length > 1 ? "leads are" : "lead is"} ${order.join(" and then ")}.`,
    offs &&
      `The ${offs} may lose, and you ${turn.isForEveryTrick ? "need every trick" : `can afford to lose ${spare}`}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Turn} turn @param {import("./events.js").Trick[][]} won @param {Tile} thrown */
function keeping(turn, won, thrown) {
  const winners = won.flatMap((tricks) =>
    tricks.slice(-1).flatMap(({ winner, best }) => (winner === turn.seat ? [best] : [])),
  );
  const hopeful = Tiles.list(turn.held ^ (1 << thrown)).filter((tile) => turn.catches(tile));
  const kept = (winners.length ? commonest(winners) : hopeful).slice(0, 2);
  if (!kept.length) return "Your other tiles beat nothing the bidder could lead, so it is up to your partner.";
  const leads = kept.flatMap((tile) => Tiles.list(turn.catches(tile)));
  const suits = [...new Set(leads.map((lead) => RULES.suits[turn.tables.leads[lead]]))];
  return `Keep the ${Tiles.listed(kept)}${suits.length ? `, in case the bidder has to lead ${Words.listed(suits, "or")}` : ""}.`;
}
