import { RULES } from "../data/rules.js";
import { Auction } from "../game/auction.js";
import { Position } from "../game/position.js";
import { Reasons } from "../game/reasons.js";
import { Tiles } from "../game/tiles.js";
import { Tricks } from "../game/tricks.js";
import { Words } from "../game/words.js";

/** @import { Deal } from "../game/deal.js" */

const STROKES_IN_ALL = 7;

/** @param {Deal} deal */
const whose = ({ bidder }) => (bidder % 2 === 0 ? "Your side’s" : "Their");

/** @param {Deal} deal */
const shaking = ({ shaker }) => `${Words.does(shaker, "shake")}. ${Words.does((shaker + 1) % 4, "speak")} first.`;

/** One turn of the auction. @param {Deal} deal @param {number} place */
function spoke({ auction }, place) {
  const seat = auction.seatOf(place);
  const turn = auction.turns[place];
  return turn.bid ? `${Words.does(seat, "bid")} ${Auction.spoken(turn)}.` : `${Words.does(seat, "pass")}.`;
}

/** @param {Deal} deal @returns {[string, string]} */
function whileBidding(deal) {
  const { turn, bid, bidder, auction } = deal;
  if (turn !== 0) return ["", auction.turns.length ? spoke(deal, auction.turns.length - 1) : shaking(deal)];
  let standing = bid ? `${RULES.seats[bidder]} has bid ${deal.spoken}.` : "Nobody has bid yet.";
  if (auction.situation.forced) standing = "The others passed, so you must bid.";
  const forMarks = auction.callsAt(RULES.mark).filter(({ aim }) => aim !== "points");
  const names = [...new Set(forMarks.map(({ spoken }) => spoken.split(",")[0]))];
  const how = names.length ? ` For ${Words.listed(names, "or")}, bid in marks.` : "";
  return ["Your bid.", standing + how];
}

/** @param {Deal} deal @returns {[string, string]} */
function whileCalling(deal) {
  const { turn, bid, bidder, auction } = deal;
  const wins = `${Words.does(bidder, "win")} the bid`;
  if (!auction.special) return [`${wins} at ${Words.bid(bid)}.`, bidder === 0 ? "Name your trump." : ""];
  const duty =
    turn === 0 ? "You name trump and lead, and need every trick." : `${RULES.seats[turn]} names trump and leads.`;
  return [`${wins} with a ${deal.spoken}, for ${Words.bid(bid)}.`, duty];
}

/** What is said before the first lead. @param {Position} position */
function naming({ call, turn, terms }) {
  const names = `${Words.does(turn, "name")} ${call.spoken}`;
  const resting = RULES.seats.findIndex((_, seat) => !terms.players.includes(seat));
  if (resting < 0) return `${names}.`;
  return `${names}, and must lose every trick. ${Words.does(resting, "sit")} out.`;
}

/** What is said between tricks. @param {Position} position @param {boolean} isCounted */
function trickWon({ call, turn, latest: { tiles } }, isCounted) {
  const prize = call.aim === "points" && isCounted ? Words.counted(Tricks.points(tiles), "point") : "the trick";
  const best = tiles[Tricks.winner(call, tiles)];
  return `${Words.does(turn, "win")} ${prize} with the ${Tiles.name(best)}.`;
}

/** The latest tile. @param {Position} position */
function tilePlayed(position) {
  const { leader, tiles } = position.latest;
  const place = tiles.length - 1;
  const seat = position.order(leader)[place];
  return `${Words.does(seat, place === 0 ? "lead" : "play")} the ${Tiles.name(tiles[place])}.`;
}

/** @param {Position} position */
function suitLed({ call, table }) {
  return call.suits.length ? ` ${Words.capital(RULES.suits[call.leads[table[0]]])} were led.` : "";
}

/** What the coach says at each point of a game: a headline, and a line after it. Unless `isCounted`, it leaves the
 * reader to work out the suit and the points, as at a real table. */
export const Commentary = {
  /** @param {Deal} deal @returns {[string, string]} */
  during(deal, isCounted = true) {
    const { phase } = deal;
    if (phase === "bidding") return whileBidding(deal);
    if (phase === "passed") return ["All four pass.", "The hand is not played."];
    if (phase === "calling") return whileCalling(deal);
    const position = deal.position();
    const { turn, table, tricks, outcome } = position;
    const due = table.length ? "Your turn." : "Your lead.";
    const headline = turn === 0 ? due : "";
    if (!tricks.length) return [headline, naming(position)];
    const news = table.length ? tilePlayed(position) : trickWon(position, isCounted);
    if (!isCounted) return [headline, news];
    if (outcome !== "open") return [headline, `${news} ${whose(deal)} bid is ${outcome}.`];
    return [headline, table.length ? news + suitLed(position) : news];
  },

  /** All that has been said and played, a sentence for each turn, for someone who cannot see the table.
   * @param {Deal} deal @returns {string[]} */
  turns(deal, isCounted = true) {
    const said = [shaking(deal), ...deal.auction.turns.map((_, place) => spoke(deal, place))];
    if (!deal.terms) return said;
    const position = new Position(deal.terms);
    said.push(naming(position));
    for (const tile of deal.played) {
      position.play(tile);
      said.push(
        position.table.length ? tilePlayed(position) : `${tilePlayed(position)} ${trickWon(position, isCounted)}`,
      );
    }
    return said;
  },

  /** @param {{ deal: Deal, winners: number, rules: Deal["rules"] }} match @returns {[string, string]} */
  result({ deal, winners, rules }) {
    const { scoring } = rules;
    const { outcome, points, call } = deal.position();
    const taken = `, with ${Words.counted(points[0], "point")} to your side and ${points[1]} to theirs`;
    const line = `${whose(deal)} bid is ${outcome}${call.aim === "points" ? taken : ""}.`;
    const reached = rules.goal === STROKES_IN_ALL ? "spell ALL" : `reach ${rules.goal}`;
    const goal = rules.lead > 1 ? "lead by two" : reached;
    if (winners === 0) return [`You ${goal} and win the game!`, line];
    if (winners === 1) return [`They ${goal} and win the game.`, line];
    const [ours, theirs] = deal.score(scoring);
    if (scoring === "points") return [`You score ${ours}, and they score ${theirs}.`, line];
    if (ours > 0) return [`${Words.counted(ours, "mark")} to you.`, line];
    return [`${Words.counted(theirs, "mark")} to them.`, line];
  },

  /** How a hand was won or lost. @param {Deal} deal @param {string} you whoever sat in the reader's seat */
  upshot(deal, you) {
    const { bidder, call, marks } = deal;
    if (!call) return "All four passed.";
    const ending = deal.position().outcome === "made" ? "made it" : "went set";
    const who = bidder === 0 ? you : RULES.seats[bidder];
    const [ours, theirs] = marks;
    const score = ours > 0 ? `${Words.counted(ours, "mark")} won` : `${Words.counted(theirs, "mark")} lost`;
    return `${score}. ${who} bid ${deal.spoken} and ${ending}.`;
  },

  /** Why a tile in your hand cannot be played now, or nothing if it can. @param {Deal} deal @param {Tile} tile */
  objection(deal, tile) {
    if (!deal.call) return "The bidding comes first. Tiles are played once trump is named.";
    const position = deal.position();
    const { call, turn, table } = position;
    if (!position.terms.players.includes(0)) return "You sit this hand out, since partner is playing Nel-O.";
    if (turn !== 0) return `It is ${RULES.seats[turn]}’s turn.`;
    if (Tiles.has(position.legal(deal.held(0)), tile)) return "";
    if (call.suits.length && !table.length) return Words.say("must_lead_trump");
    const { duty } = Reasons.choice(call, table[0] ?? tile, Tiles.inOrder(deal.held(0), call));
    return call.suits.length ? `${Reasons.notFollowing(call, call.leads[table[0]], tile)} ${duty}` : duty;
  },
};
