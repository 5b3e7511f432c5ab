import { Choices } from "../coach/choices.js";
import { Dom } from "../ui/dom.js";

/** @import { Deal } from "../game/deal.js" */
/** @import { Grade } from "../coach/grader.js" */
/** @import { Saved } from "../ui/saved.js" */
/** @import { Journal } from "./journal.js" */
/** @import { Host } from "./record-view.js" */

/** What a review says about the reader's record, and does to it. */
export class RecordNotes {
  /** @param {Saved<Journal>} kept @param {Host} host */
  constructor(kept, host) {
    this.kept = kept;
    this.host = host;
  }

  /** Under a finished review. A hand from a link may be anyone's, so it counts only on the reader's word.
   * @param {Deal} deal @param {Grade[]} grades */
  ofReview(deal, grades) {
    const { kept, host } = this;
    const note = Dom.set(Dom.make("div.record-note"), { role: "status" });
    /** @param {(journal: Journal) => void} change */
    const apply = (change) => {
      kept.update(change);
      draw();
    };
    /** @param {Journal} journal */
    const enter = (journal) => {
      journal.add(deal);
      journal.grade(deal, grades);
    };
    const draw = () => {
      if (!kept.value.find(deal)) {
        const claim = Dom.button("I played this hand: add it to my record", () => apply(enter));
        return Dom.fill(note, Dom.make("p.buttons", claim));
      }
      const words = kept.value.holds(deal)
        ? "This hand is in your record."
        : "Your record has your first try at this hand.";
      return Dom.fill(
        note,
        Dom.make("p", kept.isKept ? words : "This browser is not saving your record."),
        Dom.make(
          "p.buttons",
          Dom.button("See my record", () => host.open({})),
          Dom.button("Take it out", () => apply((journal) => journal.remove(deal))),
        ),
      );
    };
    kept.sync();
    if (kept.value.find(deal)) kept.update(enter);
    return Choices.steps(deal).length ? draw() : note;
  }
}
