/** SVG for each tile, and for each score in marks. */
declare const DRAWINGS: { flat: string[]; plain: string[]; trump: string[]; tally: string[] };
