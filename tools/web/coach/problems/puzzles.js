import { Bidder } from "../../engine/bidder.js";
import { Margins } from "../../engine/margins.js";
import { SeatView } from "../../engine/seat-view.js";
import { callNamed } from "../../game/calls.js";
import { Deal } from "../../game/deal.js";
import { Random } from "../../game/random.js";
import { Tiles } from "../../game/tiles.js";
import { Words } from "../../game/words.js";
import { Turn } from "../habits/turn.js";
import { Player } from "../player.js";
import { BetterBid } from "../reasons/better-bid.js";
import { BetterTile } from "../reasons/better-tile.js";
import { TableTalk } from "../reasons/table-talk.js";
import { Rungs } from "../rungs.js";
import { Counts } from "./counts.js";
import { Finder } from "./finder.js";
import { themeOf } from "./themes.js";

/** @import { Contrast } from "../reasons/contrasts.js" */
/** @import { Want } from "./finder.js" */

/**
 * One choice for the reader to make, whether it was written, found just now, or taken from their own play.
 * @typedef {object} Puzzle
 * @property {Record<string, string>} settings the link of its hand, as far as the choice
 * @property {string} theme
 * @property {{ name: string, verdict: "right" | "wrong", says: string }[]} options those that the rules allow
 * @property {string} note why, in a sentence or two
 * @property {boolean[]} [solvers] which rungs find the answer, if it may count toward a level
 * @property {Contrast} [contrast]
 * @property {string} [name] if it was written
 * @property {string} [stage] the heading that it was written under
 * @property {string} [clue]
 * @property {boolean} [isReturn] whether it brings back an idea that the reader missed
 * @property {{ tiles: Mask, step: import("../../game/deal.js").Step }} [settles] the recorded mistake that it stands for
 * @property {string} [rules] the answers that a table must give, if it is not for all
 */

/** So many games are looked through in one job, so that no other job waits long. */
const GAMES_A_JOB = 12;

/** @param {string} name @param {boolean} isRight @param {number} chance @returns {Puzzle["options"][number]} */
function optionOf(name, isRight, chance) {
  const result = `In computer play, that wins ${Margins.inHundred(chance)} hands in 100`;
  if (isRight) return { name, verdict: "right", says: `${result}.` };
  return { name, verdict: "wrong", says: `${result}, and another choice does better.` };
}

/** A choice as its button says it. @param {Deal} deal @param {string} choice */
function labelOf({ phase }, choice) {
  if (phase === "bidding") return choice === "pass" ? "Pass" : `Bid ${choice}`;
  return phase === "calling" ? Words.capital(callNamed(choice).spoken) : choice;
}

/** Why an answer is right. @param {Deal} deal @param {string[]} answers @returns {Pick<Puzzle, "note" | "contrast">} */
function explained(deal, answers) {
  if (!deal.call) {
    const turn = deal.auctionView;
    const plan = deal.phase === "calling" ? { bid: deal.bid, call: answers[0] } : Bidder.choose(turn);
    return { note: `${BetterBid.order(turn, plan)} ${BetterBid.advise(turn, plan)}` };
  }
  const seatView = new SeatView(deal.view());
  const judgement = Player.weigh(seatView.view);
  const [{ tile }] = judgement.choices.filter((choice) => answers.includes(Tiles.name(choice.tile)));
  const { reason, contrast } = BetterTile.advise(seatView, judgement, tile);
  return { note: `${TableTalk.order(Turn.of(seatView), tile)} ${reason}`, contrast };
}

/** The judge's part in training. */
export const Puzzles = {
  /** One from a few fresh games, or null if they have none. @param {{ want: Want, seeds: number[] }} asked @returns {Puzzle | null} */
  find({ want, seeds }) {
    for (let game = 0; game < GAMES_A_JOB; game++) {
      const found = Finder.inGame(want, new Random(...seeds, game));
      if (!found) continue;
      const { problem, deal, solvers, theme } = found;
      // In the order of their names, which says nothing of which is best.
      const standing = Counts.recorded(problem).sort(([one], [other]) => other.localeCompare(one));
      const options = standing.map(([name, chance]) =>
        optionOf(labelOf(deal, name), problem.answers.includes(name), chance),
      );
      return { settings: deal.write(), theme, options, solvers, ...explained(deal, problem.answers) };
    }
    return null;
  },

  /** One of the reader's own plays, to try again. @param {{ settings: Record<string, string>, step: number }} asked @returns {Puzzle} */
  fromPlay({ settings, step }) {
    const deal = Deal.read(settings);
    const before = deal.before(step);
    const judgement = Player.weigh(before.view());
    const [best] = judgement.choices;
    const isRight = (/** @type {Tile} */ tile) =>
      tile === best.tile ||
      (tile !== deal.played[step] && Margins.between(judgement, best.tile, tile).margin === "none");
    const options = judgement.choices.map(({ tile, chance }) => optionOf(Tiles.name(tile), isRight(tile), chance));
    const answers = options.filter(({ verdict }) => verdict === "right").map(({ name }) => name);
    return { settings: before.write(), theme: themeOf(before, answers), options, ...explained(before, answers) };
  },

  /** Which rungs solve each of some written ones. @param {Puzzle[]} puzzles */
  solvers: (puzzles) =>
    puzzles.map(({ settings, options }) => {
      const answers = options.filter(({ verdict }) => verdict === "right").map(({ name }) => name);
      return Rungs.solvers(Deal.read(settings), answers);
    }),
};
