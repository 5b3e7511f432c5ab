declare const BIDDING: {
  rule: Record<string, number>;
  /** Call names, in the order that breaks a tie. */
  preference: string[];
  /** By trumps held. */
  spare: string[];
  titles: string[];
  wording: Record<string, string>;
  /** By "ceiling/worries": how the hand ranks among all hands. */
  ranks: Record<string, string>;
};
