import { Tiles } from "./tiles.js";

export const Tricks = {
  SIZE: 4,

  /** Index in play order of the best tile so far. @param {Call} call @param {Tile[]} tiles */
  winner(call, tiles) {
    const strength = call.strength[call.leads[tiles[0]]];
    return tiles.reduce((best, tile, index) => (strength[tile] > strength[tiles[best]] ? index : best), 0);
  },

  /** @param {Tile[]} tiles @param {Call} [call] */
  points(tiles, call) {
    if (call && call.aim !== "points") return 1;
    return 1 + Tiles.count(tiles);
  },

  /** @param {Call} call @param {Mask} hand @param {Tile | undefined} led @returns {Mask} */
  legal(call, hand, led) {
    if (call.suits.length) {
      if (led === undefined) return hand;
      const following = hand & call.follows[call.leads[led]];
      return following ? following : hand;
    }
    // With no suits, everyone must play their strongest.
    const [strength] = call.strength;
    const most = Math.max(...Tiles.list(hand).map((tile) => strength[tile]));
    return Tiles.mask(Tiles.list(hand).filter((tile) => strength[tile] === most));
  },

  /** The tiles that whoever plays one cannot hold, since they would have had to play those instead.
   * @param {Call} call @param {Tile} tile @param {Tile} led the tile itself, if it leads @returns {Mask} */
  denied(call, tile, led) {
    const following = call.follows[call.leads[led]];
    if (call.suits.length) return Tiles.has(following, tile) ? 0 : following;
    const [strength] = call.strength;
    return Tiles.mask(Tiles.list(Tiles.ALL).filter((other) => strength[other] > strength[tile]));
  },

  /** The tiles that outrank one in the suit that it leads. @param {Call} call @param {Tile} tile @returns {Mask} */
  above(call, tile) {
    const ranking = call.ranking[call.leads[tile]];
    return Tiles.mask(ranking.slice(0, ranking.indexOf(tile)));
  },
};
