import { Sum } from "../../bidding/sums.js";
import { RULES } from "../../data/rules.js";
import { ContractTables } from "../../engine/contract-tables.js";
import { Contracts } from "../../engine/contracts.js";
import { callNamed } from "../../game/calls.js";
import { Tiles } from "../../game/tiles.js";
import { Words } from "../../game/words.js";
import { Phrase } from "./fact.js";

/** @import { Situation } from "../../bidding/advice.js" */
/** @import { Plan } from "../../engine/bid-judge.js" */

const TEN = 10;
/** With no more trumps than this, a hand is short of them. */
const FEW_TRUMPS = 3;
/** An opponent who bids this much is often set. */
const HIGH_BID = 34;

/** The count that a hand's offs hold, or can draw out in a suit whose top tile the hand cannot lead first.
 * @param {Sum} sum @returns {Mask} */
function countAtStake({ hand, call, offs }) {
  const { mates, above, count } = ContractTables.of(call);
  const suitsOf = (/** @type {Tile[]} */ leads) => leads.reduce((tiles, lead) => tiles | mates[lead], 0);
  const covered = suitsOf(Tiles.list(hand).filter((tile) => !above[tile]));
  const drawn = suitsOf(Tiles.list(offs & ~covered)) & ~hand;
  return (offs | drawn) & count;
}

/** @param {Sum} sum */
const pointsAtStake = (sum) => Tiles.count(Tiles.list(countAtStake(sum)));
/** @param {Mask} tiles @param {string} noun */
const howMany = (tiles, noun) => `${Phrase.number(Tiles.size(tiles))} ${noun}${Tiles.size(tiles) === 1 ? "" : "s"}`;
/** @param {Plan} plan */
const isStraight = ({ call, special }) => !special && call in RULES.calls;

/** Why a hand is worth less. @param {Sum} sum */
function weakness(sum) {
  const { trumps, call, offs } = sum;
  if (pointsAtStake(sum) >= TEN) return `your offs can lose ${Phrase.any(countAtStake(sum), "and")}`;
  if (call.trumps && !sum.hasTopTrump) return "you lack the top trump";
  if (call.trumps && Tiles.size(trumps) <= FEW_TRUMPS) return `${howMany(trumps, "trump")} may run out too soon`;
  return offs ? `${Phrase.any(offs)} can lose the lead` : "";
}

/** Why a hand is worth more. @param {Sum} sum */
function strength(sum) {
  const { trumps, bosses, call } = sum;
  const ownCount = (trumps | bosses) & ContractTables.of(call).count;
  if (Tiles.count(Tiles.list(ownCount)) >= TEN) return `your best tiles include ${Phrase.any(ownCount, "and")}`;
  if (pointsAtStake(sum) < TEN) return "your offs put neither ten at stake";
  return Tiles.size(trumps) > FEW_TRUMPS ? `${howMany(trumps, "trump")} will outlast the opponents’` : "";
}

/** @param {Mask} hand @param {Plan} plan one that is not straight 42 @param {boolean} isGood */
function aboutSpecial(hand, plan, isGood) {
  const call = callNamed(plan.call);
  if (plan.special) {
    const doubles = `your ${Phrase.number(Contracts.doublesIn(hand))} doubles`;
    return isGood
      ? `${doubles} will fit most trumps that your partner names`
      : `${doubles} leave too much to your partner`;
  }
  if (!call.suits.length) {
    const sevens = Tiles.list(hand).filter((tile) => RULES.tiles[tile].high + RULES.tiles[tile].low === 7);
    return `you hold ${sevens.length ? Phrase.number(sevens.length) : "none"} of the three tiles with seven pips`;
  }
  const { catches, above, isLow } = ContractTables.of(call);
  const dangers = (/** @type {Tile} */ tile) => Tiles.size((isLow ? catches : above)[tile] & ~hand);
  if (isGood) return isLow ? "your tiles are low enough to lose every trick" : "your tiles rank higher that way";
  const [worst] = Tiles.list(hand).sort((a, b) => dangers(b) - dangers(a));
  if (!dangers(worst)) return "";
  return `${Phrase.the(worst)} ${isLow ? "could be forced to take a trick" : "can be beaten"}`;
}

/** @param {Sum} better @param {Sum} worse */
function betweenCalls(better, worse) {
  const [here, there] = [better, worse].map(({ call }) => `at ${call.spoken}`);
  if (worse.call.trumps && !worse.trumps) return `you hold no ${worse.call.spoken}`;
  const isShort = worse.call.trumps && Tiles.size(worse.trumps) < FEW_TRUMPS;
  const isNoShorter = !better.call.trumps || Tiles.size(better.trumps) >= FEW_TRUMPS;
  if (isShort && isNoShorter)
    return `${there} you have only ${howMany(worse.trumps, "trump")}, so your winners can be trumped`;
  const saved = countAtStake(worse) & ~countAtStake(better);
  if (pointsAtStake(better) < pointsAtStake(worse)) return `${there} your offs can lose ${Phrase.any(saved, "and")}`;
  if (Tiles.size(better.trumps) > Tiles.size(worse.trumps))
    return `${here} you have ${howMany(better.trumps, "trump")}`;
  if (better.hasTopTrump && !worse.hasTopTrump) return `${here} you have the top trump`;
  return Tiles.size(better.offs) < Tiles.size(worse.offs) ? `${here} you have fewer offs` : "";
}

/** @param {Mask} hand @param {Situation} situation @param {Plan} better @param {Plan} worse */
function whyLess(hand, { standing = 0, partner }, better, worse) {
  const sum = new Sum(hand, callNamed(worse.call));
  if (worse.bid >= RULES.mark && sum.offs) {
    return `${worse.bid} needs every trick, and ${Phrase.any(sum.offs)} can lose one`;
  }
  if (!better.bid && partner) return "your partner has the bid, and your tiles can help there";
  if (!better.bid && standing >= HIGH_BID) return `the opponents may well be set at ${Words.bid(standing)}`;
  return weakness(sum);
}

/** @param {Mask} hand @param {Situation} situation @param {Plan} better @param {Plan} worse */
function whyMore(hand, { standing = 0, partner }, better, worse) {
  if (better.bid > RULES.mark) return "this hand usually takes all seven tricks";
  if (worse.bid) return `${Words.bid(better.bid)} is harder to top than ${Words.bid(worse.bid)}`;
  if (standing && !partner) return `passing lets the opponents play for only ${Words.bid(standing)}`;
  return strength(new Sum(hand, callNamed(better.call)));
}

/** What it is about a hand that favors one plan over another, as a clause. It is empty if nothing stands out.
 * @param {Mask} hand @param {Situation} situation @param {Plan} better @param {Plan} worse */
export function handFact(hand, situation, better, worse) {
  if (better.bid && !isStraight(better)) return aboutSpecial(hand, better, true);
  if (worse.bid && !isStraight(worse)) return aboutSpecial(hand, worse, false);
  if (better.bid < worse.bid) return whyLess(hand, situation, better, worse);
  if (better.bid > worse.bid) return whyMore(hand, situation, better, worse);
  return betweenCalls(new Sum(hand, callNamed(better.call)), new Sum(hand, callNamed(worse.call)));
}
