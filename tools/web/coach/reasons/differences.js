import { RULES } from "../../data/rules.js";
import { Tiles } from "../../game/tiles.js";

/** @import { Turn } from "../habits/turn.js" */
/** `key` is the tile that the games showed to matter. @typedef {{ turn: Turn, better: Tile, worse: Tile, key?: Tile }} Choice */

/** @param {Tile} tile */
const the = (tile) => `the ${Tiles.name(tile)}`;
/** @param {Turn} turn @param {Tile} tile */
const suitOf = (turn, tile) => (Tiles.has(turn.trumps, tile) ? "trump" : RULES.suits[turn.tables.leads[tile]]);
/** The suits to which a tile follows. @param {Turn} turn @param {Tile} tile @returns {Mask[]} */
const suitsWith = ({ tables }, tile) => [...tables.follows].filter((suit) => Tiles.has(suit, tile));
/** @param {Turn} turn @param {Tile} one @param {Tile} other */
const shareASuit = (turn, one, other) => suitsWith(turn, one).some((suit) => Tiles.has(suit, other));
/** The side suits of which a tile is the last in the hand. @param {Turn} turn @param {Tile} tile */
const emptiedBy = ({ tables, held }, tile) =>
  RULES.suits.filter((_, suit) => (tables.follows[suit] & held & ~tables.trumps) === 1 << tile);
/** @param {Tile} lead @param {Tile[]} tiles */
const drawing = (lead, tiles) =>
  `Leading ${the(lead)} can draw the ${Tiles.listed(tiles, "or")} onto a trick that you may lose.`;
/** @param {Tile} tile @param {string} suit */
const freeing = (tile, suit) => `Once ${the(tile)} has gone, you are free to trump ${suit}.`;

/** @param {Choice} choice */
function atNelO({ turn, better, worse, key }) {
  const { tables, unseen, held, isLead, seat } = turn;
  if (key !== undefined && seat && isLead && Tiles.has(tables.mates[better] & held & ~(1 << better), key))
    return `Leading ${the(better)} first uses up the bidder’s low ${suitOf(turn, better)}, and you still have ${the(key)} to play under the rest.`;
  if (key === worse) return seat ? `The ${Tiles.name(worse)} is worth saving, to play under the bidder later.` : "";
  if (key === better && !seat) return `This is your chance to be rid of ${the(better)}, which could take a trick.`;
  if (key !== undefined && !seat && shareASuit(turn, worse, key))
    return `You need ${the(worse)} to play in place of ${the(key)}.`;
  const [room, less] = [better, worse].map((tile) => Tiles.size(tables.above[tile] & unseen));
  if (isLead && !seat && !less) return `Nothing beats ${the(worse)}, so it takes the trick.`;
  if (isLead && room > less) return `More of the unseen tiles are above ${the(better)} than above ${the(worse)}.`;
  return isLead && seat && !room ? `Nothing beats ${the(better)}, so you keep the lead and save your low tiles.` : "";
}

/** @param {Choice} choice */
function againstEveryTrick({ turn, better, worse, key }) {
  if (key === undefined || key === better || !Tiles.has(turn.held, key)) return "";
  if (key !== worse)
    return shareASuit(turn, worse, key)
      ? `You need ${the(worse)} to follow suit with, so that ${the(key)} is not drawn out.`
      : "";
  const leads = Tiles.list(turn.catches(worse) & ~turn.catches(better));
  return leads.length
    ? `The bidder may yet lead the ${Tiles.listed(leads, "or")}, and ${the(worse)} would beat that lead.`
    : "";
}

/** @param {Choice} choice */
function onLead({ turn, better, worse, key }) {
  const { tables, position, seat, unseen, trumps, bosses } = turn;
  /** @param {Seat} turns @param {Tile} lead */
  const isOut = (turns, lead) => !(tables.mates[lead] & unseen & ~position.barred[(seat + turns) % 4]);
  const draws = (/** @type {Tile} */ lead) => key !== undefined && Tiles.has(tables.mates[lead] & unseen, key);
  if (key !== undefined && draws(better) && !draws(worse))
    return `Leading ${the(better)} calls for ${suitOf(turn, better)}, which can draw out ${the(key)}.`;
  if (key !== undefined && draws(worse) && !Tiles.has(bosses, worse)) return drawing(worse, [key]);
  if (!Tiles.has(trumps, worse) && turn.theirTrumps && (isOut(1, worse) || isOut(3, worse)))
    return `An opponent is out of ${suitOf(turn, worse)}, and may trump ${the(worse)}.`;
  if (key === worse && Tiles.has(turn.count, worse) && !Tiles.has(bosses, worse))
    return `The ${Tiles.name(worse)} is count, and it can be beaten.`;
  if (key === better && Tiles.has(bosses, better))
    return `The ${Tiles.name(better)} can win now, and you may not get the lead again.`;
  if (trumps && key !== undefined && emptiedBy(turn, better).includes(suitOf(turn, key)))
    return freeing(better, suitOf(turn, key));
  if (Tiles.has(trumps, worse) && !Tiles.has(trumps, better) && !turn.isForEveryTrick)
    return `The ${Tiles.name(worse)} is more useful later, for trumping.`;
  if (Tiles.has(bosses, better) && !Tiles.has(bosses, worse))
    return `The ${Tiles.name(better)} is a boss, and ${the(worse)} can be beaten.`;
  if (turn.stake(better) >= turn.stake(worse)) return "";
  const drawn = Tiles.list(tables.mates[worse] & unseen & turn.count & ~tables.mates[better]);
  return drawn.length && !Tiles.has(bosses, worse)
    ? drawing(worse, drawn)
    : `The ${Tiles.name(better)} puts less count at stake.`;
}

/** @param {Choice} choice */
function following({ turn, better, worse, key }) {
  const { position, seat } = turn;
  const goesAhead = Tiles.has(turn.ahead, better);
  const isPartnerInIt = position.down < 2 || position.ahead === (seat + 2) % 4;
  const isRisked = isPartnerInIt && !goesAhead && turn.countOn(1 << better) > turn.countOn(1 << worse);
  if (isRisked && key === better) return `Your partner may win this trick, and ${the(better)} puts more count on it.`;
  if (key === worse && Tiles.has(turn.bosses | turn.trumps, worse))
    return `The ${Tiles.name(worse)} can win a later trick, so save it.`;
  if (turn.isPartners && Tiles.has(turn.trumps, worse) && !Tiles.has(turn.trumps, better))
    return `Your partner is already winning, so ${the(worse)} is wasted here.`;
  if (key === better && goesAhead && Tiles.has(turn.count, better))
    return `This may be your best chance to bring ${the(better)} home.`;
  if (goesAhead && !Tiles.has(turn.ahead, worse))
    return `The ${Tiles.name(better)} goes ahead in this trick, and ${the(worse)} does not.`;
  if (key !== undefined && key !== worse && key !== better && Tiles.has(turn.held, key) && shareASuit(turn, worse, key))
    return `You need ${the(worse)} to follow suit with, so that ${the(key)} is not drawn out.`;
  if (Tiles.has(turn.bosses, worse) && !Tiles.has(turn.bosses, better))
    return `The ${Tiles.name(worse)} is a boss, so save it.`;
  return goesAhead ? "" : throwing({ turn, better, worse, key });
}

/** The better tile does not win the trick. @param {Choice} choice */
function throwing({ turn, better, worse, key }) {
  const { seat, trumps } = turn;
  if (key === better && seat === 0) return `This is your chance to be rid of ${the(better)}, which could lose a trick.`;
  if (key === undefined) return "";
  if (key === worse && turn.isForEveryTrick) return `The ${Tiles.name(worse)} may be needed to win a later trick.`;
  const emptied = emptiedBy(turn, better);
  const suit = suitOf(turn, key);
  if (Tiles.has(trumps, key) && emptied.length === 1) return freeing(better, emptied[0]);
  return emptied.includes(suit) ? `Once ${the(better)} has gone, you can play anything when ${suit} are led.` : "";
}

/** What the reader could have seen that links the choice to its cause, or nothing. @param {Choice} choice */
export function differenceOf(choice) {
  const { tables, isLead, isForEveryTrick, seat } = choice.turn;
  if (tables.isLow) return atNelO(choice);
  if (isLead) return onLead(choice);
  return isForEveryTrick && seat % 2 ? againstEveryTrick(choice) : following(choice);
}
