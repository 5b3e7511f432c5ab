import { Tiles } from "../../game/tiles.js";
import { Words } from "../../game/words.js";
import { Phrase } from "./fact.js";

/** @import { Turn } from "../habits/turn.js" */

const { the, any } = Phrase;

/** The tiles that the other side may hold, and that would beat this trick once a tile is on it.
 * @param {Turn} turn @param {Tile} tile */
function roomAbove(turn, tile) {
  if (turn.isLead) return Tiles.size(turn.tables.above[tile] & turn.theirsToCome);
  const best = Tiles.has(turn.ahead, tile) ? tile : turn.position.best;
  return Tiles.size(turn.beating(best) & turn.theirsToCome);
}

/** The unseen leads that a tile would have to beat. @param {Turn} turn @param {Tile} tile @returns {Mask} */
const leadsUnder = (turn, tile) => turn.tables.catches[tile] & turn.unseen;

/** Reasons at Nel-O, with the most telling first. @type {import("./fact.js").Reason[]} */
export const NEL_O = [
  {
    habits: ["duck-high", "low-then-high"],
    find({ turn, tile, other }) {
      if (Tiles.has(turn.ahead, tile) || !Tiles.has(turn.ahead, other)) return;
      const { best, ahead } = turn.position;
      if (turn.seat === 0) return { words: `It stays under ${the(best)}, and ${the(other)} would put you on top.` };
      if (ahead === 0)
        return { words: `It leaves the bidder’s ${Tiles.name(best)} on top, and ${the(other)} would not.` };
    },
  },
  {
    habits: ["lead-low", "low-then-high"],
    find({ turn, tile, other }) {
      const room = roomAbove(turn, tile);
      const less = roomAbove(turn, other);
      if (room <= less) return;
      const rivals = turn.seat === 0 ? "a defender" : "the bidder";
      if (!turn.isLead) return { words: `It keeps the trick lower than ${the(other)} would, so ${rivals} may top it.` };
      const more = `${Words.capital(Phrase.number(room))} of the tiles that ${rivals} may hold`;
      const fewer = less ? `only ${Phrase.number(less)}` : "none";
      return { words: `${more} would top it, and ${fewer} would top ${the(other)}.` };
    },
  },
  {
    habits: ["duck-high", "low-then-high"],
    find({ turn, tile, other }) {
      const dangers = leadsUnder(turn, tile) & ~leadsUnder(turn, other);
      if (turn.isLead && turn.seat !== 0) return;
      if (!dangers) return;
      const lead = `a lead of ${any(dangers)}`;
      if (turn.seat === 0)
        return { words: `If you keep ${the(tile)}, ${lead} could force it to take a trick.`, about: 1 << tile };
      const words = `If you keep ${the(tile)}, ${lead} could force it to take a trick from the bidder.`;
      return { words, about: (1 << tile) | (1 << other) };
    },
  },
];
