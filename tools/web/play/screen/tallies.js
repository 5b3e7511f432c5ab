import { Dom } from "../../ui/dom.js";
import { Draw } from "../../ui/draw.js";

/** The score of a game, as each side would write it. */
export const Tallies = {
  /** @param {import("../match.js").Match} match */
  of({ totals, banked, rules: { scoring, goal } }) {
    return ["We", "They"].map((name, side) => {
      if (scoring === "points") return Dom.make("span.team", name, Dom.make("b.points", ` ${totals[side]}`));
      const number = Dom.set(Dom.make("b", ` ${totals[side]}`), { "aria-hidden": true }); // the tally says it
      const tally = Draw.tally(totals[side], goal, totals[side] - banked[side]);
      return Dom.make("span.team", Dom.make("span", name, number), tally);
    });
  },
};
