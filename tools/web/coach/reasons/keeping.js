import { RULES } from "../../data/rules.js";
import { Tiles } from "../../game/tiles.js";
import { Phrase } from "./fact.js";

/** @import { Turn } from "../habits/turn.js" */

const { the, any, suit, points } = Phrase;

/** The side suits to which a tile follows. @param {Turn} turn @param {Tile} tile @returns {Suit[]} */
const sideSuitsOf = ({ tables: { call } }, tile) =>
  call.suits.filter((one) => one !== call.trump && Tiles.has(call.follows[one], tile));

/** Whether the opponents could take the trick once a tile is on it. @param {Turn} turn @param {Tile} tile */
function mayBeLost(turn, tile) {
  const { tables, position, theirsToCome } = turn;
  if (turn.isLead) {
    const trumpers = Tiles.has(turn.trumps, tile) ? 0 : tables.trumps;
    return (theirsToCome & (tables.above[tile] | trumpers)) !== 0;
  }
  const goesAhead = Tiles.has(turn.ahead, tile);
  const isOpponentAhead = !goesAhead && position.ahead % 2 !== turn.seat % 2;
  return isOpponentAhead || (theirsToCome & turn.beating(goesAhead ? tile : position.best)) !== 0;
}

/** Whether the opponents are ahead with nobody left to stop them, if one tile is played. @param {Turn} turn @param {Tile} tile */
function isLost({ position, seat, ahead, unseen, isLead }, tile) {
  if (isLead || position.ahead % 2 === seat % 2 || Tiles.has(ahead, tile)) return false;
  const isPartnerToPlay = position.down === 1;
  return !isPartnerToPlay || (ahead & unseen & ~position.barred[(seat + 2) % 4]) === 0;
}

/** Reasons, on lead or not, that concern what stays in the hand. @type {import("./fact.js").Reason[]} */
export const KEEPING = [
  {
    habits: ["hold-count", "cheap-off", "partner-quiet", "force"],
    find({ turn, tile, other }) {
      if (turn.countOn(1 << other) <= turn.countOn(1 << tile) || !mayBeLost(turn, other)) return;
      const about = 1 << other;
      if (isLost(turn, other)) {
        return {
          words: `The opponents are taking this trick, and ${the(other)} would give them ${points(other)}.`,
          about,
        };
      }
      const words = `The ${Tiles.name(other)} would put ${points(other)} on a trick that the opponents may win.`;
      return { words, about };
    },
  },
  {
    habits: [],
    find({ turn, tile, other, key }) {
      if (key === undefined || !Tiles.has(turn.held, key) || key === tile || key === other) return;
      const { follows } = turn.tables;
      const isOnlyGuard = (/** @type {Suit} */ one) => (follows[one] & turn.held) === ((1 << key) | (1 << other));
      const guarded = sideSuitsOf(turn, key).find(isOnlyGuard);
      if (guarded === undefined || !(follows[guarded] & turn.unseen)) return;
      const words = `It saves ${the(other)} to follow ${RULES.suits[guarded]} with, so that ${the(key)} is not drawn out.`;
      return { words, about: 1 << key };
    },
  },
  {
    habits: [],
    find({ turn, tile, key }) {
      if (key === undefined || key === tile || Tiles.has(turn.table, key)) return;
      const { follows, leads } = turn.tables;
      const canBeLed = (/** @type {Suit} */ one) => Tiles.list(turn.unseen).some((lead) => leads[lead] === one);
      const voided = sideSuitsOf(turn, tile).filter((one) => (follows[one] & turn.held) === 1 << tile && canBeLed(one));
      const withKey = voided.find((one) => Tiles.has(follows[one] & turn.unseen, key));
      if (withKey !== undefined && turn.trumps) {
        const words = `It is the last of your ${RULES.suits[withKey]}, so you can trump that suit, which still has ${the(key)}.`;
        return { words, about: 1 << key };
      }
      if (!voided.length || !Tiles.has(turn.held & turn.count, key)) return;
      const words = `It is the last of your ${RULES.suits[voided[0]]}, so you can play ${the(key)} when that suit is led.`;
      return { words, about: 1 << key };
    },
  },
  {
    habits: [
      ...["last-trump", "save-boss", "give", "shed", "cash", "cheap-off"],
      ...["partner-boss", "partner-quiet", "defender-boss", "attack"],
    ],
    find({ turn, tile, other }) {
      const { trumps, bosses, tables } = turn;
      if (!Tiles.has(trumps, other)) return;
      if (turn.isLead && !turn.theirTrumps && !Tiles.has(trumps, tile)) {
        return { words: `The opponents have no trumps left to pull, so keep ${the(other)} to win back the lead.` };
      }
      if (Tiles.size(trumps) === 1) return { words: `It saves your last trump, ${the(other)}, for a later trick.` };
      if (!Tiles.has(trumps, tile)) return { words: `It saves ${the(other)}, which is a trump, for a later trick.` };
      const isHigher =
        Tiles.has(tables.above[tile], other) && (tables.above[tile] & ~tables.above[other] & turn.unseen) !== 0;
      if (!isHigher) return;
      const kind = Tiles.has(bosses, other) ? "the top trump" : "your higher trump";
      return { words: `It saves ${kind}, ${the(other)}, for a later trick.` };
    },
  },
  {
    habits: ["keep-catcher", "dead-first"],
    find({ turn, tile, other }) {
      if (turn.isLead || turn.seat % 2 === 0 || Tiles.has(turn.trumps, tile)) return;
      const caught = turn.catches(other) & ~turn.catches(tile);
      if (!caught) return;
      return {
        words: `It saves ${the(other)}, in case the bidder leads ${any(caught)}.`,
        about: caught | (1 << other),
      };
    },
  },
  {
    habits: [],
    find({ turn, tile, other }) {
      if (turn.isLead || !Tiles.has(turn.bosses & ~turn.trumps, other) || Tiles.has(turn.bosses, tile)) return;
      return { words: `It saves ${the(other)}, which is the top of the ${suit(turn, other)}, for a later trick.` };
    },
  },
];
