import { BIDDING } from "../data/bidding.js";
import { PULLS } from "../data/pulls.js";
import { RULES } from "../data/rules.js";
import { Tiles } from "../game/tiles.js";
import { Advice } from "./advice.js";

/** @import { Situation } from "./advice.js" */
/** @import { Sum } from "./sums.js" */
/** @typedef {{ title: string, tiles: Tile[], lines: string[] }} Step */

const { word } = Advice;

/** A sentence that names some tiles, or none if there are no such tiles.
 * @param {Tile[]} tiles @param {string} phrase @param {Record<string, unknown>} words */
function about(tiles, phrase, words = {}) {
  if (!tiles.length) return [];
  return [word(phrase, { tiles: Tiles.listed(tiles), count: Tiles.count(tiles), ...words })];
}

/** Some lines, or one phrase in their place if there are none. @param {string[]} lines @param {string} otherwise */
const or = (lines, otherwise) => (lines.length ? lines : [word(otherwise)]);

/** @param {Sum} sum @param {Tile[]} tiles */
const addedBy = (sum, tiles) => tiles.reduce((total, tile) => total + sum.adds(tile), 0);

/** Explains one sum in the book's five steps, as steps.py does. */
export const Steps = {
  /** @param {Sum} sum @param {Situation} situation @returns {Step[]} */
  of: (sum, situation = {}) => [call(sum), trumps(sum), offs(sum), count(sum), total(sum, situation)],

  /** The arithmetic in one sentence: "By the rule of nine at fours, 4 + 3 + 2 + 1 − 1 makes 9." @param {Sum} sum */
  arithmetic(sum) {
    const byTiles = Tiles.list(sum.hand).map((tile) => sum.adds(tile));
    const terms = [...byTiles, sum.forCall, sum.forShortness].filter((term) => term !== 0).sort((a, b) => b - a);
    const signed = terms.map((term) => `${term > 0 ? "+" : "−"} ${Math.abs(term)}`);
    const written = signed.join(" ").replace(/^\+ /, "");
    return `By the rule of nine at ${sum.call.spoken}, ${written || "nothing"} makes ${sum.total}.`;
  },
};

/** @param {Sum} sum @returns {Step} */
function call({ laydown, hand, call, trumps, bosses }) {
  const title = word("title_call");
  const words = { call: call.spoken };
  if (laydown) {
    const tiles = Tiles.inOrder(hand, call);
    const order = word("sure_all", { tiles: tiles.map(Tiles.name).join(", ") });
    return { title, tiles, lines: [word("call_laydown", words), order] };
  }
  const allWin = Tiles.size(trumps & bosses) >= Tiles.size(call.trumps & ~trumps);
  const tiles = Tiles.inOrder(allWin ? trumps : trumps & bosses, call);
  const sure = or(about(tiles, "sure_trumps"), trumps ? "sure_no_trumps" : "no_trump");
  return { title, tiles, lines: [word("call", words), ...sure] };
}

/** @param {Sum} sum @returns {Step} */
function trumps(sum) {
  const { call, forCall } = sum;
  const tiles = Tiles.inOrder(sum.trumps, call);
  const lines = about(tiles, "trumps_add", { adds: addedBy(sum, tiles) });
  const ranks = tiles.map((tile) => call.ranking[call.leads[tile]].indexOf(tile));
  const holding = Tiles.mask(ranks);
  if (forCall) lines.push(word(tiles.length ? "for_doubles" : "for_follow_me", { adds: Math.abs(forCall) }));
  if (sum.forShortness) lines.push(word("for_shortness", { adds: -sum.forShortness }));
  if (tiles.length) lines.push(word("pull", { chance: PULLS[holding].shown }));
  if (BIDDING.spare[tiles.length]) lines.push(word("pull_spare", { spare: BIDDING.spare[tiles.length] }));
  return { title: word("title_trumps"), tiles, lines };
}

/** @param {Sum} sum @returns {Step} */
function offs(sum) {
  const inOrder = (/** @type {Mask} */ tiles) => Tiles.inOrder(tiles, sum.call);
  const tiles = inOrder(sum.hand & ~sum.trumps);
  const winners = tiles.filter((tile) => sum.adds(tile) > 0);
  const covered = sum.offs & ~sum.bare;
  const losers = [...about(inOrder(covered), "covered"), ...about(inOrder(sum.bare), "bare")];
  const rest = sum.laydown ? [word("offs_laydown")] : or(losers, "offs_none");
  const lines = [...about(winners, "winners_add", { adds: addedBy(sum, winners) }), ...rest];
  return { title: word("title_offs"), tiles, lines };
}

/** @param {Sum} sum @returns {Step} */
function count(sum) {
  const { hand, call, bare } = sum;
  const tiles = Tiles.inOrder(hand, call).filter((tile) => sum.adds(tile) < 0);
  const following = Tiles.list(bare).reduce((mask, off) => mask | call.follows[call.leads[off]], 0);
  const drawn = Tiles.list(following & ~hand).filter((tile) => RULES.tiles[tile].count);
  const exposed = or(about(tiles, "count_exposed", { adds: -addedBy(sum, tiles) }), "count_safe");
  return { title: word("title_count"), tiles, lines: [...exposed, ...about(drawn, "count_drawn")] };
}

/** @param {Sum} sum @param {Situation} situation @returns {Step} */
function total(sum, situation) {
  const toBidBy = Advice.total(sum, situation);
  const lines = [word("total", { total: sum.total })];
  if (toBidBy < sum.total) lines.push(word("total_in_points", { total: toBidBy }));
  lines.push(worth(sum, situation));
  return { title: word("title_total"), tiles: [], lines };
}

/** The sentence on how high the hand may be bid. @param {Sum} sum @param {Situation} situation */
function worth(sum, situation) {
  if (sum.isForMarks) return word(sum.laydown ? "worth_laydown" : "worth_marks");
  const limit = Advice.limit(sum, situation);
  if (!limit) return word("worth_nothing", { needed: BIDDING.rule.to_bid });
  return word("worth", { limit, budget: RULES.bids[RULES.lowestBid].budget, least: RULES.bids[limit].budget });
}
