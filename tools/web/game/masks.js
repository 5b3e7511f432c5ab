// A hot loop walks a mask with these, from its lowest tile up, because `Tiles.list` would allocate an array.

/** In two's complement, a number and its negative share only their lowest bit. @param {Mask} mask @returns {Tile} */
export const lowestTile = (mask) => 31 - Math.clz32(mask & -mask);

/** @param {Mask} mask @returns {Tile} */
export const highestTile = (mask) => 31 - Math.clz32(mask);

/** Taking one away clears the lowest bit, and sets only bits below it. @param {Mask} mask @returns {Mask} */
export const withoutLowest = (mask) => mask & (mask - 1);

/** A table by suit and tile, or by seat and tile, is one flat array with rows of this length. */
export const TILE_ROW = 32;

/** A place in such a table. @param {Suit | Seat} row @param {Tile} tile */
export const cellOf = (row, tile) => row * TILE_ROW + tile;
