import { RULES } from "../data/rules.js";
import { Tiles } from "./tiles.js";
import { Tricks } from "./tricks.js";
import { Words } from "./words.js";

/** @param {Tile} tile */
const pips = (tile) => RULES.tiles[tile].high + RULES.tiles[tile].low;
/** @param {Tile} tile */
const fromSeven = (tile) => Math.abs(pips(tile) - 7);

/** Chooses the sentences that explain a trick, as reasons.py does. */
export const Reasons = {
  /** A sentence for each tile, then the winner and points once all are down.
   * @param {Call} call @param {Tile[]} tiles @returns {string[]} */
  chain(call, tiles) {
    const chain = call.suits.length ? Reasons.standings(call, tiles) : tiles.map(Reasons.pips);
    if (tiles.length < call.players.length) return chain;
    const worth = call.aim === "points" ? Reasons.worth(tiles) : Words.say(call.aim);
    return [...chain, Reasons.victory(call, tiles), worth];
  },

  /** @param {Call} call @param {Tile[]} tiles @returns {string} */
  headline: (call, tiles) =>
    Words.say(call.aim === "points" ? "headline" : "headline_no_count", {
      tile: Tiles.name(tiles[Tricks.winner(call, tiles)]),
      points: Words.counted(Tricks.points(tiles), "point"),
    }),

  /** @param {Call} call @param {Tile[]} tiles @returns {string[]} */
  standings(call, [first, ...others]) {
    const suit = call.leads[first];
    const place = Words.say("lead_place", { place: Reasons.place(call, suit, first) });
    return [`${Reasons.lead(call, first)} ${place}`, ...others.map((tile) => Reasons.standing(call, suit, tile))];
  },

  /** @param {Tile} tile @returns {string} */
  pips: (tile) =>
    Words.say(fromSeven(tile) ? "sevens_away" : "sevens_exact", {
      tile: Tiles.name(tile),
      pips: Words.counted(pips(tile), "pip"),
      away: fromSeven(tile),
    }),

  /** @param {Call} call @param {Tile} tile @returns {string} */
  lead(call, tile) {
    const suit = call.leads[tile];
    const { high, low } = RULES.tiles[tile];
    let phrase = high === low ? "lead_double" : "lead_high_end";
    if (!call.suits.length) phrase = "lead_sevens";
    else if (Tiles.has(call.trumps, tile)) phrase = suit === high ? "lead_trump" : "lead_trump_low_end";
    else if (call.trump === null) phrase = suit === RULES.doubles ? "lead_doubles_suit" : "lead_no_trump";
    return Reasons.about(phrase, tile, suit, { Suit: Words.capital(RULES.suits[suit]), high: RULES.suits[high] });
  },

  /** @param {Call} call @param {Suit} suit @param {Tile} tile @returns {string} */
  standing(call, suit, tile) {
    if (Tiles.has(call.follows[suit], tile)) {
      return Reasons.about("follows", tile, suit, { place: Reasons.place(call, suit, tile) });
    }
    if (call.trump === null) {
      return Reasons.about(Tiles.shows(tile, suit) ? "discard_double" : "discard_no_trump", tile, suit);
    }
    if (!Tiles.has(call.trumps, tile)) {
      return Reasons.about(suit === call.trump ? "discard_on_trump" : "discard", tile, suit);
    }
    const phrase = Tiles.shows(tile, suit) ? "trumps_in_disguise" : "trumps_in";
    return Reasons.about(phrase, tile, suit, { place: Reasons.place(call, call.trump, tile) });
  },

  /** @param {Call} call @param {Tile[]} tiles @returns {string} */
  victory(call, tiles) {
    const best = tiles[Tricks.winner(call, tiles)];
    if (!call.suits.length) {
      const isTie = tiles.filter((tile) => fromSeven(tile) === fromSeven(best)).length > 1;
      return Words.say(isTie ? "wins_earliest" : "wins_nearest", { tile: Tiles.name(best) });
    }
    const trumps = Tiles.size(Tiles.mask(tiles) & call.trumps);
    let phrase = call.trumps ? "wins_best_of_suit" : "wins_no_trump";
    if (trumps) phrase = trumps > 1 ? "wins_best_trump" : "wins_only_trump";
    return Reasons.about(phrase, best, call.leads[tiles[0]]);
  },

  /** @param {Tile[]} tiles */
  worth(tiles) {
    const extras = tiles
      .filter((tile) => RULES.tiles[tile].count)
      .map((tile) => Words.say("points_extra", { count: RULES.tiles[tile].count, tile: Tiles.name(tile) }));
    const words = { points: Tricks.points(tiles), extras: extras.join(", ") };
    return Words.say(extras.length ? "points_count" : "points_bare", words);
  },

  /** The suit led, what the hand may play, and why any other tile does not qualify.
   * @param {Call} call @param {Tile} led @param {Tile[]} hand
   * @returns {{ lead: string, duty: string, exclusions: string[] }} */
  choice(call, led, hand) {
    if (!call.suits.length) {
      const nearest = hand.filter((tile) => Tiles.has(Tricks.legal(call, Tiles.mask(hand), led), tile));
      const duty = Words.say("must_be_nearest", { tiles: Tiles.listed(nearest, "or") });
      return { lead: Reasons.lead(call, led), duty, exclusions: [] };
    }
    const suit = call.leads[led];
    const followers = hand.filter((tile) => Tiles.has(call.follows[suit], tile));
    let duty = Tiles.mask(hand) & call.trumps ? "free" : "free_of_trumping";
    if (followers.length) duty = followers.length > 1 ? "must_follow" : "must_follow_one";
    let others = hand.filter((tile) => !followers.includes(tile));
    // A hand that cannot follow may play anything, so only the tiles that seem to follow need a word.
    if (!followers.length) others = others.filter((tile) => Tiles.shows(tile, suit));
    // Several tiles that plainly do not follow share one sentence.
    const plain = others.filter((tile) => !Tiles.has(call.trumps, tile) && !Tiles.shows(tile, suit));
    const exclusions = others
      .filter((tile) => !plain.includes(tile) || plain.length === 1)
      .map((tile) => Reasons.notFollowing(call, suit, tile));
    const words = { suit: RULES.suits[suit], tiles: Tiles.listed(followers, "or") };
    if (plain.length > 1) exclusions.push(Words.say("barred_many", { ...words, tiles: Tiles.listed(plain) }));
    return { lead: Reasons.lead(call, led), duty: Words.say(duty, words), exclusions };
  },

  /** The same, as sentences in reading order.
   * @param {Call} call @param {Tile} led @param {Tile[]} hand @returns {string[]} */
  following(call, led, hand) {
    const { lead, duty, exclusions } = Reasons.choice(call, led, hand);
    return [lead, duty, ...exclusions];
  },

  /** @param {Call} call @param {Suit} suit @param {Tile} tile @returns {string} */
  notFollowing(call, suit, tile) {
    if (!Tiles.has(call.trumps, tile)) {
      return Reasons.about(Tiles.shows(tile, suit) ? "disguised_double" : "barred", tile, suit);
    }
    return Reasons.about(Tiles.shows(tile, suit) ? "disguised" : "barred_trump", tile, suit);
  },

  /** @param {Call} call @param {Suit} suit @param {Tile} tile */
  place(call, suit, tile) {
    const index = call.ranking[suit].indexOf(tile);
    return index === call.ranking[suit].length - 1 ? "lowest" : RULES.places[index];
  },

  /** @param {string} phrase @param {Tile} tile @param {Suit} suit @param {Record<string, string>} more */
  about: (phrase, tile, suit, more = {}) =>
    Words.say(phrase, { tile: Tiles.name(tile), suit: RULES.suits[suit], ...more }),
};
