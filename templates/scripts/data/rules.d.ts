/** A tile's place in `RULES.tiles`, and its bit in a mask. */
type Tile = number;
/** A set of tiles, one bit each. */
type Mask = number;
/** 0 to 6 are the numbers; 7 is doubles. */
type Suit = number;
/** 0 you, 1 left, 2 partner, 3 right. */
type Seat = number;

interface Call {
  name: string;
  spoken: string;
  trump: Suit | null;
  /** Trump first, then the side suits. */
  suits: Suit[];
  /** By tile: the suit that it leads. */
  leads: Suit[];
  /** By suit: the tiles that follow it, highest first, and the same tiles as a mask. */
  ranking: Tile[][];
  follows: Mask[];
  trumps: Mask;
  /** By suit led, then tile: higher wins, and a discard is 0. */
  strength: number[][];
}

declare const RULES: {
  tiles: { name: string; high: number; low: number; count: number }[];
  suits: string[];
  seats: string[];
  calls: Record<string, Call>;
  bids: Record<number, { name: string; target: number; budget: number; marks: number }>;
  /** By standing bid, with 0 for none. */
  legalBids: Record<number, number[]>;
  marksInGame: number;
  phrases: Record<string, string>;
  places: string[];
  notation: {
    maxLength: number;
    patterns: Record<string, string>;
    ends: Record<string, number>;
    calls: Record<string, string>;
  };
};
