/** The clean pull by holding: bit 0 of the index is the top trump. */
declare const PULLS: { exact: string; shown: string; worries: number }[];
