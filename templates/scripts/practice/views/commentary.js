import { RULES } from "../../data/rules.js";
import { Reasons } from "../../game/reasons.js";
import { Tiles } from "../../game/tiles.js";
import { Tricks } from "../../game/tricks.js";
import { Words } from "../../game/words.js";

/** @import { Deal } from "../deal.js" */

/** @param {Deal} deal */
const whose = ({ bidder }) => (bidder % 2 ? "Their" : "Your side’s");

/** What the coach says at each point of a game: a headline, and a line after it. */
export const Commentary = {
  /** @param {Deal} deal @returns {[string, string]} */
  during(deal) {
    const { phase, turn, bid, bidder } = deal;
    if (phase === "passed") return ["All four pass.", "The hand is not played."];
    if (phase === "calling") {
      return [`${Words.does(bidder, "win")} the bid at ${Words.bid(bid)}.`, bidder ? "" : "Name your trump."];
    }
    if (phase !== "bidding") return Commentary.play(deal);
    if (turn) return ["", `${RULES.seats[turn]} to bid.`];
    if (deal.auction.situation.forced) return ["Your bid.", "The others passed, so you must bid."];
    return ["Your bid.", bid ? `${RULES.seats[bidder]} has bid ${Words.bid(bid)}.` : "Nobody has bid yet."];
  },

  /** @param {Deal} deal @returns {[string, string]} */
  play(deal) {
    const position = deal.position();
    const { call, turn, table } = position;
    const { tiles } = position.latest;
    const yours = turn === 0 ? `Your ${table.length ? "turn" : "lead"}.` : "";
    const outcome = position.outcome;
    const settled = outcome === "open" ? "" : ` ${whose(deal)} bid is ${outcome}.`;
    if (!tiles.length) return [yours, `${Words.does(turn, "name")} ${call.spoken}.`];
    if (!table.length) {
      const won = `${Words.does(turn, "win")} ${Words.counted(Tricks.points(tiles), "point")}`;
      return [yours, `${won} with the ${Tiles.name(tiles[Tricks.winner(call, tiles)])}.${settled}`];
    }
    const last = `${Words.does((turn + 3) % 4, table.length > 1 ? "play" : "lead")} the ${Tiles.name(table[table.length - 1])}.`;
    return [yours, `${last} ${Words.capital(RULES.suits[call.leads[table[0]]])} were led.${settled}`];
  },

  /** @param {Deal} deal @param {number} winners the side that has won the game, or -1 @returns {[string, string]} */
  result(deal, winners) {
    const position = deal.position();
    const side = deal.marks[0] ? 0 : 1;
    const score = `${whose(deal)} bid is ${position.outcome}, with ${Words.counted(position.points[0], "point")} to your side and ${position.points[1]} to theirs.`;
    if (winners >= 0) return [winners ? "They spell ALL and win the game." : "You spell ALL and win the game!", score];
    return [`${Words.counted(deal.marks[side], "mark")} to ${side ? "them" : "you"}.`, score];
  },

  /** How a hand was won or lost. @param {Deal} deal @param {string} you whoever sat in the reader's seat */
  upshot(deal, you) {
    const { bid, bidder, call, marks } = deal;
    if (!call) return "All four passed.";
    const ending = deal.position().outcome === "made" ? "made it" : "went set";
    const [who, side] = [bidder ? RULES.seats[bidder] : you, marks[0] ? 0 : 1];
    const score = `${Words.counted(marks[side], "mark")} ${side ? "lost" : "won"}`;
    return `${score}. ${who} bid ${Words.bid(bid)} at ${call.spoken} and ${ending}.`;
  },

  /** Why a tile in your hand cannot be played now, or nothing if it can. @param {Deal} deal @param {Tile} tile */
  objection(deal, tile) {
    if (!deal.call) return "The bidding comes first. Tiles are played once trump is named.";
    const position = deal.position();
    const { call, turn, table } = position;
    if (turn) return `It is ${RULES.seats[turn]}’s turn.`;
    if (Tiles.has(position.legal(deal.held(0)), tile)) return "";
    const { duty } = Reasons.choice(call, table[0], Tiles.inOrder(deal.held(0), call));
    return `${Reasons.notFollowing(call, call.leads[table[0]], tile)} ${duty}`;
  },
};
