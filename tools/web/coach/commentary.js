import { RULES } from "../data/rules.js";
import { Reasons } from "../game/reasons.js";
import { Tiles } from "../game/tiles.js";
import { Tricks } from "../game/tricks.js";
import { Words } from "../game/words.js";

/** @import { Deal } from "../game/deal.js" */

const STROKES_IN_ALL = 7;

/** @param {Deal} deal */
const whose = ({ bidder }) => (bidder % 2 ? "Their" : "Your side’s");

/** What the coach says at each point of a game: a headline, and a line after it. */
export const Commentary = {
  /** @param {Deal} deal @returns {[string, string]} */
  during(deal) {
    const { phase, turn, bid, bidder, auction } = deal;
    if (phase === "passed") return ["All four pass.", "The hand is not played."];
    if (phase === "calling" && auction.special) {
      const duty = turn
        ? `${RULES.seats[turn]} names trump and leads.`
        : "You name trump and lead, and need every trick.";
      return [`${Words.does(bidder, "win")} the bid with a ${deal.spoken}, for ${Words.bid(bid)}.`, duty];
    }
    if (phase === "calling") {
      return [`${Words.does(bidder, "win")} the bid at ${Words.bid(bid)}.`, bidder ? "" : "Name your trump."];
    }
    if (phase !== "bidding") return Commentary.play(deal);
    if (turn) return ["", `${RULES.seats[turn]} to bid.`];
    const standing = bid ? `${RULES.seats[bidder]} has bid ${deal.spoken}.` : "Nobody has bid yet.";
    const forMarks = auction.callsAt(RULES.mark).filter(({ aim }) => aim !== "points");
    const names = [...new Set(forMarks.map(({ spoken }) => spoken.split(",")[0]))];
    const how = names.length ? ` For ${Words.listed(names, "or")}, bid in marks.` : "";
    return ["Your bid.", (auction.situation.forced ? "The others passed, so you must bid." : standing) + how];
  },

  /** @param {Deal} deal @returns {[string, string]} */
  play(deal) {
    const position = deal.position();
    const { call, turn, table } = position;
    const { tiles } = position.latest;
    const yours = turn === 0 ? `Your ${table.length ? "turn" : "lead"}.` : "";
    const outcome = position.outcome;
    const settled = outcome === "open" ? "" : ` ${whose(deal)} bid is ${outcome}.`;
    const resting = RULES.seats.findIndex((_, seat) => !position.terms.players.includes(seat));
    const aim = resting < 0 ? "" : `, and must lose every trick. ${Words.does(resting, "sit")} out`;
    if (!tiles.length) return [yours, `${Words.does(turn, "name")} ${call.spoken}${aim}.`];
    if (!table.length) {
      const won = `${Words.does(turn, "win")} ${call.aim === "points" ? Words.counted(Tricks.points(tiles), "point") : "the trick"}`;
      return [yours, `${won} with the ${Tiles.name(tiles[Tricks.winner(call, tiles)])}.${settled}`];
    }
    const seat = position.order(position.latest.leader)[table.length - 1];
    const last = `${Words.does(seat, table.length > 1 ? "play" : "lead")} the ${Tiles.name(table[table.length - 1])}.`;
    const led = call.suits.length ? ` ${Words.capital(RULES.suits[call.leads[table[0]]])} were led.` : "";
    return [yours, last + led + settled];
  },

  /** @param {{ deal: Deal, winners: number, rules: Deal["rules"] }} match @returns {[string, string]} */
  result({ deal, winners, rules }) {
    const { scoring } = rules;
    const { outcome, points, call } = deal.position();
    const taken = `, with ${Words.counted(points[0], "point")} to your side and ${points[1]} to theirs`;
    const line = `${whose(deal)} bid is ${outcome}${call.aim === "points" ? taken : ""}.`;
    const goal = rules.goal === STROKES_IN_ALL ? "spell ALL" : `reach ${rules.goal}`;
    if (winners >= 0) return [winners ? `They ${goal} and win the game.` : `You ${goal} and win the game!`, line];
    const [ours, theirs] = deal.score(scoring);
    if (scoring === "points") return [`You score ${ours}, and they score ${theirs}.`, line];
    return [`${Words.counted(ours || theirs, "mark")} to ${ours ? "you" : "them"}.`, line];
  },

  /** How a hand was won or lost. @param {Deal} deal @param {string} you whoever sat in the reader's seat */
  upshot(deal, you) {
    const { bidder, call, marks } = deal;
    if (!call) return "All four passed.";
    const ending = deal.position().outcome === "made" ? "made it" : "went set";
    const who = bidder ? RULES.seats[bidder] : you;
    const side = marks[0] ? 0 : 1;
    const score = `${Words.counted(marks[side], "mark")} ${side ? "lost" : "won"}`;
    return `${score}. ${who} bid ${deal.spoken} and ${ending}.`;
  },

  /** Why a tile in your hand cannot be played now, or nothing if it can. @param {Deal} deal @param {Tile} tile */
  objection(deal, tile) {
    if (!deal.call) return "The bidding comes first. Tiles are played once trump is named.";
    const position = deal.position();
    const { call, turn, table } = position;
    if (!position.terms.players.includes(0)) return "You sit this hand out, since partner is playing Nel-O.";
    if (turn) return `It is ${RULES.seats[turn]}’s turn.`;
    if (Tiles.has(position.legal(deal.held(0)), tile)) return "";
    const { duty } = Reasons.choice(call, table[0] ?? tile, Tiles.inOrder(deal.held(0), call));
    return call.suits.length ? `${Reasons.notFollowing(call, call.leads[table[0]], tile)} ${duty}` : duty;
  },
};
