import { Tiles } from "../../game/tiles.js";
import { Words } from "../../game/words.js";
import { Phrase } from "./fact.js";

/** @import { Turn } from "../habits/turn.js" */

const { the, any, suit, points } = Phrase;

/** @param {Turn} turn @param {Tile} tile */
const isBoss = (turn, tile) => Tiles.has(turn.bosses, tile);
/** @param {Turn} turn @param {Tile} tile */
const isTrump = (turn, tile) => Tiles.has(turn.trumps, tile);
/** @param {Turn} turn @param {Tile} tile */
const mayBeTrumped = (turn, tile) => !isTrump(turn, tile) && turn.theirTrumps !== 0;
/** The unseen count that would have to follow a lead. @param {Turn} turn @param {Tile} tile @returns {Mask} */
const countDrawn = (turn, tile) => turn.tables.mates[tile] & turn.unseen & turn.count;
/** @param {Turn} turn @param {Tile} tile */
const mayLose = (turn, tile) => (turn.tables.above[tile] & turn.theirsToCome) !== 0;

/** Whether an opponent who may hold a trump is known to be out of a lead's suit. @param {Turn} turn @param {Tile} tile */
function meetsAVoid(turn, tile) {
  if (isTrump(turn, tile)) return false;
  return [1, 3].some((turns) => {
    const mayHold = turn.unseen & ~turn.position.barred[(turn.seat + turns) % 4];
    return (mayHold & turn.tables.mates[tile]) === 0 && (mayHold & turn.tables.trumps) !== 0;
  });
}

/** Reasons for a lead, with the most telling first. @type {import("./fact.js").Reason[]} */
export const LEADING = [
  {
    habits: ["pull"],
    find({ turn, tile, other }) {
      const pulls = (/** @type {Tile} */ lead) => isTrump(turn, lead) && isBoss(turn, lead);
      if (!turn.theirTrumps || !pulls(tile) || pulls(other)) return;
      const out = Tiles.size(turn.unseen & turn.tables.trumps);
      if (out === 1) return { words: "One trump is still out. This pulls it and keeps the lead." };
      return {
        words: `${Words.capital(Phrase.number(out))} trumps are still out. This pulls trump and keeps the lead.`,
      };
    },
  },
  {
    habits: ["force"],
    find({ turn, tile, other }) {
      if (!turn.theirTrumps || turn.trumps & turn.bosses || !isTrump(turn, tile) || isTrump(turn, other)) return;
      const [top] = Tiles.inOrder(turn.unseen & turn.tables.trumps, turn.tables.call);
      return { words: `The top trump, ${the(top)}, is still out, and a trump lead can force it out.` };
    },
  },
  {
    habits: ["cheap-off", "partner-quiet"],
    find({ turn, tile, other }) {
      if (!mayLose(turn, other)) return;
      const invited = countDrawn(turn, other) & ~(mayLose(turn, tile) ? countDrawn(turn, tile) : 0);
      if (!invited) return;
      const words = `The ${Tiles.name(other)} invites ${any(invited)} onto a trick that you may lose.`;
      return { words, about: invited };
    },
  },
  {
    habits: ["defender-boss", "cash", "partner-boss"],
    find({ turn, tile, other }) {
      const caught = countDrawn(turn, tile) & ~(isBoss(turn, other) ? countDrawn(turn, other) : 0);
      if (!isBoss(turn, tile) || !caught) return;
      return {
        words: `No higher ${suit(turn, tile)} are still out, and it can bring in ${any(caught)}.`,
        about: caught,
      };
    },
  },
  {
    habits: ["defender-boss", "cash", "partner-boss"],
    find({ turn, tile, other }) {
      if (!isBoss(turn, tile) || turn.countOn(1 << tile) <= turn.countOn(1 << other)) return;
      return {
        words: `It is ${points(tile)}, and no higher ${suit(turn, tile)} are out to take it.`,
        about: 1 << tile,
      };
    },
  },
  {
    habits: ["attack"],
    find({ turn, tile, other }) {
      const drawn = countDrawn(turn, tile) & ~countDrawn(turn, other);
      const partnersWinners = turn.tables.above[tile] & turn.unseen & ~turn.position.barred[(turn.seat + 2) % 4];
      if (!drawn || !partnersWinners) return;
      const words = `It calls for ${suit(turn, tile)}, so your partner may win a trick that has ${any(drawn)} in it.`;
      return { words, about: drawn };
    },
  },
  {
    habits: [],
    find({ turn, tile, other }) {
      if (!meetsAVoid(turn, other) || meetsAVoid(turn, tile)) return;
      return { words: `An opponent is out of ${suit(turn, other)}, and may trump ${the(other)}.` };
    },
  },
  {
    habits: ["cash"],
    find({ turn, tile, other }) {
      const isSure = isBoss(turn, tile) && !mayBeTrumped(turn, tile);
      if (!turn.isForEveryTrick || turn.seat % 2 === 1 || !isSure || !mayLose(turn, other)) return;
      return { words: `The opponents cannot beat it, and they may throw away the tile that beats ${the(other)}.` };
    },
  },
  {
    habits: ["cash", "partner-boss", "defender-boss"],
    find({ turn, tile, other }) {
      if (!isBoss(turn, tile) || !mayLose(turn, other)) return;
      const safety = mayBeTrumped(turn, tile) ? "Only a trump can beat it" : "The opponents cannot beat it";
      const danger = any(turn.tables.above[other] & turn.theirsToCome);
      return { words: `${safety}, but ${the(other)} can lose to ${danger}.` };
    },
  },
  {
    habits: ["partner-boss", "partner-quiet"],
    find({ turn, tile, other }) {
      const biddersTrumps = turn.unseen & turn.tables.trumps & ~turn.position.barred[0];
      if (turn.seat !== 2 || !biddersTrumps || isTrump(turn, tile) || !isTrump(turn, other)) return;
      return { words: `Leading ${the(other)} could pull a trump that your partner needs.` };
    },
  },
];
