import { RULES } from "../../data/rules.js";
import { Layouts } from "../../game/layouts.js";
import { Reasons } from "../../game/reasons.js";
import { Tiles } from "../../game/tiles.js";
import { Tricks } from "../../game/tricks.js";
import { Words } from "../../game/words.js";
import { asking } from "../model.js";
import { BiddingDrills } from "./bidding.js";
import { habitQuestion } from "./habit.js";
import { MadeOrSet } from "./made-or-set.js";
import { stillOutQuestion } from "./still-out.js";

/** @import { Random } from "../../game/random.js" */
/** @import { RandomPositions } from "./random-positions.js" */

/**
 * @typedef {object} Drill a position that was made up just now, and what is asked about it
 * @property {Call | null} call
 * @property {{ label: string, tiles: Tile[], seats?: string[] }[]} rows tiles to show; with the seats that play, a trick
 * @property {{ tiles: Tile[], seats: string[] }[]} [watched] tricks that are shown one at a time, and then no more
 * @property {string} [habit]
 * @property {import("../model.js").Question[]} asks
 * @property {string[]} reasons
 * @property {string} [praise] the reason to give after a right answer, where each wrong one has its own
 * @property {import("../../bidding/sums.js").Sum} [sum] to write on the tiles once the reader has answered
 * @property {boolean} isTrap
 */

const WORTHS = "1 6 11 16 21 26 31".split(" ");

/** Whether a tile shows a suit that it does not follow. @param {Call} call @param {Suit} suit @param {Tile} tile */
const isDisguised = (call, suit, tile) => Tiles.shows(tile, suit) && !Tiles.has(call.follows[suit], tile);

/** The suit to offer beside a tile's own two ends. @param {Call} call @param {Tile} tile @param {Random} random @returns {Suit} */
function thirdSuit(call, tile, random) {
  if (call.trump !== null) return call.trump;
  const isSpecialContract = !RULES.calls[call.name];
  if (isSpecialContract && Tiles.shows(tile, RULES.doubles)) return RULES.doubles;
  return random.below(RULES.doubles); // any of the numbers, which come before doubles
}

/** Makers of drill questions. Each returns null when its random position makes a poor question.
 * @type {Record<string, (random: Random, table: RandomPositions) => Drill | null>} */
export const Questions = {
  led(random, table) {
    const call = table.call(random, ({ suits }) => suits.length > 0);
    const [tile] = random.shake();
    const { high, low } = RULES.tiles[tile];
    const suits = new Set([high, low, thirdSuit(call, tile, random)]);
    if (suits.size < 2) return null;
    const options = [...suits].sort().map((suit) => Words.capital(RULES.suits[suit]));
    return {
      call,
      rows: [{ label: "Led", tiles: [tile] }],
      asks: [asking("Which suit was led?", options, [Words.capital(RULES.suits[call.leads[tile]])])],
      reasons: [Reasons.lead(call, tile)],
      isTrap: call.leads[tile] !== high,
    };
  },

  legal(random, table) {
    const call = table.call(random, () => true);
    const [led, ...rest] = random.shake();
    const hand = rest.slice(0, 4 + random.below(3));
    const suit = call.leads[led];
    const right = Tiles.list(Tricks.legal(call, Tiles.mask(hand), led)).map(Tiles.name);
    const looksLikeIt = hand.some((tile) => isDisguised(call, suit, tile));
    return {
      call,
      rows: [{ label: "Led", tiles: [led] }],
      asks: [
        { ...asking("This is your hand. Tap every tile you may play.", hand.map(Tiles.name), right), every: true },
      ],
      reasons: Reasons.following(call, led, hand),
      isTrap: looksLikeIt || suit !== RULES.tiles[led].high,
    };
  },

  winner(random, table) {
    const { call, tricks } = table.play(random, 1 + random.below(4), () => true).position;
    const { tiles } = tricks[tricks.length - 1];
    const suit = call.leads[tiles[0]];
    const disguised = tiles.some((tile) => isDisguised(call, suit, tile));
    const winner = Tiles.name(tiles[Tricks.winner(call, tiles)]);
    const asks = [asking("The tile on the left was led. Which tile wins?", tiles.map(Tiles.name), [winner])];
    if (call.aim === "points") asks.push(asking("For how many points?", WORTHS, [String(Tricks.points(tiles))]));
    return {
      call,
      rows: [],
      asks,
      reasons: Reasons.chain(call, tiles),
      isTrap: disguised || suit !== RULES.tiles[tiles[0]].high,
    };
  },

  made: MadeOrSet.question,

  call: BiddingDrills.call,

  void(random, table) {
    const { position, hands } = table.play(random, 1 + random.below(2), ({ aim }) => aim === "points");
    const { call, voids, tricks } = position;
    const layouts = new Layouts(position, 0, hands[0]);
    const tile = random.pick(layouts.tiles);
    const name = Tiles.name(tile);
    const telling = [1, 2, 3].flatMap((seat) =>
      [...voids[seat]].filter(([suit]) => Tiles.shows(tile, suit)).map(([suit, trick]) => ({ seat, suit, trick })),
    );
    if (telling.length !== 1) return null;
    const [{ seat, suit, trick }] = telling;
    const isBarred = Tiles.has(call.follows[suit], tile);
    // Leave out positions where counting the hands proves more than the void does.
    const holders = layouts.holders(tile).filter((ways) => ways > 0);
    const leftByTheVoid = isBarred ? 2 : 3;
    if (holders.length !== leftByTheVoid) return null;
    const anyone = "Any of them could";
    return {
      call,
      rows: tricks.map(({ leader, tiles }, index) => ({
        label: `Trick ${index + 1}`,
        tiles,
        seats: Words.players(position.order(leader)),
      })),
      asks: [
        asking(
          `You do not have the ${name}. Who cannot hold it?`,
          [...RULES.seats.slice(1), anyone],
          [isBarred ? RULES.seats[seat] : anyone],
        ),
      ],
      reasons: [
        Reasons.lead(call, tricks[trick - 1].tiles[0]),
        `${RULES.seats[seat]} did not follow, and so has no ${RULES.suits[suit]}.`,
        isBarred ? `The ${name} is one of the ${RULES.suits[suit]}.` : Reasons.notFollowing(call, suit, tile),
      ],
      isTrap: !isBarred || suit !== RULES.tiles[tile].high,
    };
  },

  nine: BiddingDrills.nine,
  habit: habitQuestion,
  out: stillOutQuestion,
};
