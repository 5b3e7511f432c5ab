import { Tiles } from "../../game/tiles.js";
import { Phrase } from "./fact.js";

/** @import { Turn } from "../habits/turn.js" */

const { the, any, points } = Phrase;

/** How firmly a tile would take the trick, from the weakest. */
const GRIP = { behind: 0, ahead: 1, unlessTrumped: 2, sure: 3 };

/** @param {Turn} turn @param {Tile} tile */
function gripOf(turn, tile) {
  if (!Tiles.has(turn.ahead, tile)) return GRIP.behind;
  if (!turn.holds(tile)) return GRIP.ahead;
  return turn.theirsToCome & turn.beating(tile) ? GRIP.unlessTrumped : GRIP.sure;
}

/** @param {Turn} turn */
const isPartnerAhead = (turn) => turn.position.ahead === (turn.seat + 2) % 4;
/** @param {import("./fact.js").Pair} pair */
const hasMoreCount = ({ turn, tile, other }) => turn.countOn(1 << tile) > turn.countOn(1 << other);

/** Reasons for a tile that is played to another's lead, with the most telling first. @type {import("./fact.js").Reason[]} */
export const FOLLOWING = [
  {
    habits: ["give", "shed"],
    find(pair) {
      const { turn, tile } = pair;
      if (!isPartnerAhead(turn) || !hasMoreCount(pair)) return;
      return { words: `Your partner is winning this trick, and this adds ${points(tile)} to it.`, about: 1 << tile };
    },
  },
  {
    habits: ["take"],
    find(pair) {
      const { turn, tile } = pair;
      if (gripOf(turn, tile) < GRIP.unlessTrumped || !hasMoreCount(pair)) return;
      return { words: `It can win this trick, and bring home its own ${points(tile)}.`, about: 1 << tile };
    },
  },
  {
    habits: ["take"],
    find({ turn, tile, other }) {
      const grip = gripOf(turn, tile);
      if (turn.isPartners || grip <= gripOf(turn, other)) return;
      const prize = turn.table & turn.count;
      const about = prize || undefined;
      const trick = prize ? `this trick, which has ${any(prize, "and")} on it` : "this trick";
      if (grip === GRIP.sure) return { words: `No opponent can beat it, so your side takes ${trick}.`, about };
      if (grip === GRIP.ahead) return { words: `It puts you ahead in ${trick}.`, about };
      const danger = Tiles.has(turn.trumps, tile) ? "a higher trump" : "a trump";
      return { words: `Only ${danger} can stop it from taking ${trick}.`, about };
    },
  },
  {
    habits: [],
    find(pair) {
      const { turn, tile } = pair;
      const isPartnerToPlay = turn.position.down === 1;
      const partnersHopes = turn.ahead & turn.unseen & ~turn.position.barred[(turn.seat + 2) % 4];
      if (!isPartnerToPlay || !partnersHopes || Tiles.has(turn.ahead, tile) || !hasMoreCount(pair)) return;
      const words = `Your partner has yet to play, and may win this trick with your ${points(tile)} on it.`;
      return { words, about: 1 << tile };
    },
  },
  {
    habits: ["shed"],
    find({ turn, tile, other }) {
      const draws = (/** @type {Tile} */ off) =>
        Tiles.has(turn.offs, off) ? turn.tables.mates[off] & turn.unseen & turn.count : 0;
      const atRisk = draws(tile) & ~draws(other);
      if (turn.seat !== 0 || !atRisk) return;
      const words = `If you keep ${the(tile)}, you may have to lead it and give the opponents ${any(atRisk)}.`;
      return { words, about: atRisk };
    },
  },
  {
    habits: ["shed"],
    find({ turn, tile, other }) {
      const isRid = turn.seat === 0 && Tiles.has(turn.offs, tile) && !Tiles.has(turn.ahead, tile);
      if (!isRid || !Tiles.has(turn.bosses, other)) return;
      return { words: `Get rid of it now. It could lose a later trick, and ${the(other)} is the top of its suit.` };
    },
  },
  {
    habits: ["dead-first"],
    find({ turn, tile, other }) {
      const isAgainstEveryTrick = turn.isForEveryTrick && turn.seat % 2 === 1;
      if (!isAgainstEveryTrick || Tiles.has(turn.trumps, tile) || turn.catches(tile) || !turn.catches(other)) return;
      return { words: `It beats nothing that the bidder could still lead, and ${the(other)} does.`, about: 1 << other };
    },
  },
];
