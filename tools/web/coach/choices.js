import { Tiles } from "../game/tiles.js";

/** @import { Deal, Step } from "../game/deal.js" */

/** Which parts of a hand were the reader's doing. */
export const Choices = {
  /** All that a review grades. A turn with no choice is among them, for its place on the line.
   * @param {Deal} deal @returns {Step[]} */
  graded: (deal) => [...Choices.steps(deal).filter((step) => typeof step !== "number"), ...Choices.turns(deal)],

  /** The index of each tile that the reader played while the bid was still open. @param {Deal} deal */
  turns: (deal) =>
    [...deal.played.keys()].filter((plays) => {
      const { turn, outcome } = deal.position(plays);
      return turn === 0 && outcome === "open";
    }),

  /** Each real choice, in order. @param {Deal} deal @returns {Step[]} */
  steps(deal) {
    /** @type {Step[]} */
    const steps = [];
    if (deal.canTakeBack && !deal.isUnheard) steps.push("bid");
    if (deal.terms?.namer === 0) steps.push("call");
    // At Sevens, the tiles that may be played are all alike.
    if (!deal.call?.suits.length) return steps;
    for (const plays of Choices.turns(deal)) {
      const legal = deal.position(plays).legal(deal.held(0, plays));
      if (Tiles.size(legal) > 1) steps.push(plays);
    }
    return steps;
  },
};
