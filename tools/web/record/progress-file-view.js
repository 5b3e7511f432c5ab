import { Days } from "../game/days.js";
import { Refusal } from "../game/refusal.js";
import { Words } from "../game/words.js";
import { Dom } from "../ui/dom.js";
import { Saved } from "../ui/saved.js";
import { ProgressFile } from "./progress-file.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Items } from "./progress-file.js" */

/** What a reader calls each saved thing. @type {Record<string, string>} */
const KNOWN_AS = {
  record: "record",
  game: "game",
  daily: "hand of the day",
  training: "training",
  drills: "drills",
  "lessons learn": "lessons",
  "lessons puzzles": "puzzles",
  rules: "house rules",
  score: "score sheet",
  tracker: "tracked hand",
};

/** @param {Items} items */
const contents = (items) =>
  Words.listed(Object.keys(KNOWN_AS).flatMap((name) => (name in items ? [KNOWN_AS[name]] : []))) || "place in the book";

/** Saves all progress to a file, and restores it on the reader's word, with a way back. */
export class ProgressFileView {
  /** @param {() => void} restored */
  constructor(restored) {
    this.restored = restored;
    /** What the last restore replaced, and how things stood just after it. It lasts as long as the tab.
     * @type {Saved<{ replaced?: Items, standing?: number }>} */
    this.lastRestore = new Saved("restored", Object, () => ({}), { inTab: true });
    this.band = Dom.set(Dom.make("div"), { role: "status", tabindex: -1 });
    const chooser = Object.assign(document.createElement("input"), { type: "file", hidden: true });
    chooser.addEventListener("change", async () => {
      const [file] = chooser.files ?? [];
      if (file) await this.offer(file);
      chooser.value = ""; // or the same file could not be chosen twice
    });
    this.root = Dom.make(
      "details",
      Dom.make("summary", "Save or restore your progress"),
      Dom.make(
        "p",
        "It is all on this device, and a browser may clear it: Safari can after a week away. A file holds your record, games, lessons, rules and score.",
      ),
      Dom.make(
        "p.buttons",
        Dom.button("Save to a file", () => this.guard("Nothing was saved.", () => this.save())),
        Dom.button("Restore from a file", () => chooser.click()),
      ),
      chooser,
      this.band,
    );
    const unfold = () => location.hash === "#progress" && Dom.set(this.root, { open: "" });
    addEventListener("hashchange", unfold);
    unfold();
    if (this.canUndo) this.offerUndo();
  }

  /** Once the reader has played on, undoing the restore would drop that play. */
  get canUndo() {
    const { replaced, standing } = this.lastRestore.value;
    return replaced !== undefined && ProgressFile.standing(Object.keys(replaced)) === standing;
  }

  save() {
    const download = `texas42-progress-${Days.today()}.json`;
    const file = new Blob([ProgressFile.write(ProgressFile.gather())], { type: "application/json" });
    Dom.set(Dom.make("a"), { href: URL.createObjectURL(file), download }).click();
    this.say(`Look for ${download} among your downloads.`);
  }

  /** @param {File} file */
  async offer(file) {
    const text = file.size > ProgressFile.MOST_BYTES ? "" : await file.text().catch(() => "");
    const failure = `“${Words.clipped(file.name)}” was not restored, and nothing has changed.`;
    this.guard(failure, () => {
      const { time, items } = ProgressFile.read(text);
      const day = new Date(time).toLocaleDateString("en-US", { dateStyle: "long" });
      const restore = () => {
        const replaced = ProgressFile.restore(items);
        this.lastRestore.replace({ replaced, standing: ProgressFile.standing(Object.keys(items)) });
        this.restored();
        this.offerUndo();
      };
      this.say(
        `This file was saved on ${day}. It will replace your ${contents(items)} on this device.`,
        Dom.button("Restore", () => this.guard(failure, restore), "button.primary"),
        Dom.button("Cancel", () => this.say("Nothing has changed.")),
      );
    });
  }

  offerUndo() {
    const { replaced = {} } = this.lastRestore.value;
    const undo = () => {
      if (!this.canUndo) throw new Refusal("You have played since the restore, and undoing it would lose that play.");
      ProgressFile.restore(replaced);
      this.lastRestore.replace();
      this.restored();
      this.say("Everything is as it was before you restored the file.");
    };
    this.say(
      `Restored your ${contents(replaced)}.`,
      Dom.button("Undo the restore", () => this.guard("It was not undone.", undo)),
    );
  }

  /** @param {string} text @param {...Child} buttons */
  say(text, ...buttons) {
    Dom.fill(this.band, Dom.make("p", text), buttons.length > 0 && Dom.make("p.buttons", ...buttons));
    this.band.className = "answer notice good offer";
    if (!this.band.isConnected) return;
    this.band.focus({ preventScroll: true });
    this.band.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} failure @param {() => void} attempt */
  guard(failure, attempt) {
    try {
      attempt();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.say(`${failure} ${error.message}`);
      this.band.classList.replace("good", "bad");
    }
  }
}
