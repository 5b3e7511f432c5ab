import { tierOf } from "../coach/tiers.js";
import { Deal } from "../game/deal.js";

/** @import { Think } from "../coach/jobs.js" */
/** @import { Want } from "../coach/problems/finder.js" */
/** @import { Puzzle } from "../coach/problems/puzzles.js" */
/** @import { HouseRules } from "../game/house-rules.js" */

/** After so many searches with nothing to show, an easier puzzle will do. */
const PATIENCE = 25;
const IN_ONE_SEAT = ["bidders-lead", "other-seat"];

/** Some written puzzles need certain house rules. @param {Puzzle} puzzle @param {HouseRules} rules */
export const isForTable = (puzzle, rules) => !puzzle.rules || rules.meets(puzzle.rules);

/** The slot of a day's set that a written puzzle could fill. @param {Puzzle} puzzle */
function kindOf({ settings }) {
  const deal = Deal.read(settings);
  if (!deal.call) return deal.phase === "bidding" ? "bid" : "call";
  if (deal.bidder !== 0) return "other-seat";
  return deal.position().table.length ? "any" : "bidders-lead";
}

/** Where puzzles come from: the written ones first, and then fresh deals. */
export class Supply {
  /** @param {Puzzle[]} written @param {Think} think @param {() => number[]} nextSeeds which are never the same twice */
  constructor(written, think, nextSeeds) {
    this.written = written;
    this.think = think;
    this.nextSeeds = nextSeeds;
    /** @type {Promise<Puzzle[]> | undefined} */
    this.rated = undefined;
  }

  /** The written ones, each with the rungs that solve it. */
  rate() {
    this.rated ??= this.think("solvers", this.written).then(
      (solvers) => this.written.map((puzzle, at) => ({ ...puzzle, solvers: solvers[at] })),
      (error) => {
        this.rated = undefined;
        throw error;
      },
    );
    return this.rated;
  }

  /** @param {{ want: Want, theme?: string }} asked @param {string[]} met the names of written ones to pass over
   * @param {HouseRules} rules @returns {Promise<Puzzle>} */
  async next({ want, theme }, met, rules) {
    /** @param {Puzzle} puzzle */
    const fits = (puzzle) => {
      if (met.includes(String(puzzle.name)) || !isForTable(puzzle, rules)) return false;
      const tier = tierOf(puzzle.solvers ?? []);
      const isOfTheKind = kindOf(puzzle) === want.kind;
      if (theme)
        return (
          puzzle.theme === theme && tier >= Math.min(...want.tiers) && (isOfTheKind || !IN_ONE_SEAT.includes(want.kind))
        );
      const isStraight = !puzzle.settings.trump?.startsWith("nel-o");
      return isStraight && want.tiers.includes(tier) && isOfTheKind;
    };
    const written = (await this.rate()).find(fits);
    if (written) return written;
    for (let searches = 0; ; searches++) {
      const easier = Math.max(0, Math.min(...want.tiers) - Math.floor(searches / PATIENCE));
      const asked = { ...want, tiers: [...want.tiers, easier], rules: rules.unusual };
      const fresh = await this.think("findPuzzle", { want: asked, seeds: this.nextSeeds() });
      if (fresh) return { ...fresh, theme: theme ?? fresh.theme };
    }
  }
}
