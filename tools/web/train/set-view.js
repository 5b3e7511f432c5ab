import { Days } from "../game/days.js";
import { Daily } from "../play/daily.js";
import { Dom } from "../ui/dom.js";
import { Saved } from "../ui/saved.js";
import { SLOTS } from "./plan.js";
import { showPuzzle } from "./puzzle-view.js";
import { summaryOf } from "./summary-view.js";

/** @import { Stage } from "./stage.js" */
/** @import { Trainer } from "./trainer.js" */

const TITLES = { bid: "A bid", "bidders-lead": "A lead", "other-seat": "Another seat", again: "One more" };

/** How the reader did against the computer in today's hand, or nothing if they have not played it. */
function standingToday() {
  const { value: daily } = new Saved(
    "daily",
    (game) => Daily.read(game.daily),
    () => new Daily(),
  );
  return daily.date === Days.today() && daily.par ? daily.standing : "";
}

/** Today's five minutes: four puzzles, the hand of the day, and how it all went.
 * @param {Stage} stage @param {Trainer} trainer @param {string} [gamePage] if this edition has one */
export function showSet(stage, trainer, gamePage) {
  const { set } = trainer.training;
  const place = set.seen;
  const steps = SLOTS.length + Number(Boolean(gamePage));
  /** @param {number} seen */
  const goOn = (seen) => {
    trainer.records.training.update((training) =>
      Object.assign(training.set, { seen: Math.max(seen, training.set.seen) }),
    );
    showSet(stage, trainer, gamePage);
  };

  if (place < SLOTS.length) {
    const puzzle = set.puzzles[place];
    const title = puzzle?.isReturn ? "An old mistake" : TITLES[SLOTS[place]];
    if (!stage.open(`${set.day} ${place} ${Boolean(puzzle)}`, title, { place, steps })) return;
    if (!puzzle) return stage.wait();
    const host = { answered: trainer.answerInSet.bind(trainer, place), next: () => goOn(place + 1) };
    return showPuzzle(stage.holder, puzzle, host);
  }

  const standing = standingToday();
  if (place < steps && !standing) {
    stage.open(`${set.day} hand`, "The hand of the day", { place, steps });
    const play = Dom.set(Dom.make("a.button.primary", "Play it"), { href: `${gamePage}#daily` });
    const words =
      "Everyone gets the same hand today. The computer plays it from your seat too, so see if you can match it.";
    const skip = Dom.button("Not today", () => goOn(place + 1));
    return void Dom.fill(stage.holder, Dom.make("p", words), Dom.make("p.buttons", skip, play));
  }
  if (place === SLOTS.length) return goOn(place + 1);
  stage.open(`${set.day} done`, "That is today’s five minutes");
  Dom.fill(stage.holder, Dom.make("div.how-it-went", ...summaryOf(trainer.work, standing)));
}
