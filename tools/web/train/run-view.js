import { showPuzzle } from "./puzzle-view.js";
import { isForTable } from "./supply.js";
import { Themes } from "./themes.js";

/** @import { Puzzle } from "../coach/problems/puzzles.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Trainer } from "./trainer.js" */

/** Puzzles one after another, outside the day's set. */
export const Runs = {
  /** They never run out. The next is sought while the reader is on this one.
   * @param {Stage} stage @param {Trainer} trainer @param {string} theme @param {Promise<Puzzle>} coming */
  async onTheme(stage, trainer, theme, coming = trainer.onTheme(theme)) {
    const showing = `${theme} ${Math.random()}`;
    stage.open(showing, Themes.named(theme).title);
    stage.wait();
    const puzzle = await coming;
    if (stage.showing !== showing) return;
    const following = trainer.onTheme(theme, [String(puzzle.name)]);
    following.catch(() => {}); // it is reported when it is wanted
    const next = () => stage.guard(() => Runs.onTheme(stage, trainer, theme, following));
    showPuzzle(stage.holder, puzzle, { answered: (isRight) => trainer.answer(puzzle, isRight), next });
  },

  /** A written one, by its own name or by that of the heading that it was written under.
   * @param {Trainer} trainer @param {string} name @returns {Puzzle | undefined} */
  find({ supply: { written }, rules }, name) {
    const here = written.filter((puzzle) => isForTable(puzzle, rules()));
    const stage = written.find((puzzle) => puzzle.name === name)?.stage ?? name.replace(/-\d+$/, "");
    return (
      here.find((puzzle) => puzzle.name === name) ?? here.find((puzzle) => [name, stage].includes(String(puzzle.stage)))
    );
  },

  /** The rest of those under its heading follow it. @param {Stage} stage @param {Trainer} trainer @param {Puzzle} puzzle */
  written(stage, trainer, puzzle) {
    if (!stage.open(String(puzzle.name), "A puzzle")) return;
    const { written } = trainer.supply;
    const at = written.indexOf(puzzle);
    const following = written
      .slice(at + 1)
      .find((other) => other.stage === puzzle.stage && isForTable(other, trainer.rules()));
    /** @param {boolean} isRight */
    const answered = async (isRight) => {
      // Without the judge, the answer still counts, although not toward a level.
      const rated = await trainer.supply.rate().catch(() => written);
      trainer.answer(rated[at], isRight);
    };
    showPuzzle(stage.holder, puzzle, { answered, next: () => location.assign(`#${following?.name ?? "path"}`) });
  },
};
