import { Habits } from "../coach/habits/habits.js";
import { Refusal } from "../game/refusal.js";
import { Words } from "../game/words.js";
import { Dom } from "../ui/dom.js";
import { Draw } from "../ui/draw.js";
import { JudgeWorker } from "../ui/judge-worker.js";
import { Link } from "../ui/link.js";
import { catchUp } from "./catching-up.js";
import { habitRecord } from "./habit-record.js";
import { Journal } from "./journal.js";
import { ProgressFileView } from "./progress-file-view.js";
import { Trends } from "./trends.js";

/** @import { Saved } from "../ui/saved.js" */
/** @import { Entry, Mark } from "./journal.js" */

/**
 * @typedef {object} Host
 * @property {string[]} pages those that this edition has
 * @property {string} [practice] the address of the practice game, if there is one
 * @property {string} [train] that of the training page
 * @property {(settings: Record<string, string>) => void} open a review; with no settings, the record
 */

/** @type {[Mark["role"], string][]} */
const PARTS = [
  ["bidding", "Bidding"],
  ["bidder", "As bidder"],
  ["partner", "As partner"],
  ["defense", "On defense"],
];
const RECENT = 20;

/** The reader's record: what each part of their game costs, what to work on, and their latest hands. */
export class RecordView {
  /** @param {HTMLElement} root @param {Saved<Journal>} kept @param {Host} host */
  constructor(root, kept, host) {
    this.kept = kept;
    this.host = host;
    /** Null while the record is not on show. @type {AbortController | null} */
    this.grading = null;
    this.summary = Dom.make("div");
    this.progress = Dom.make("p.quiet.progress");
    this.list = Dom.make("ol.recent");
    this.recent = Dom.make("details", Dom.make("summary", "Recent hands"), this.list);
    const renew = () => this.grading && this.start();
    Dom.fill(Dom.find(".record", root), this.summary, this.recent);
    Dom.fill(Dom.find("#progress", root), new ProgressFileView(renew).root);
    kept.watch(renew);
  }

  /** @param {boolean} isShown */
  toggle(isShown) {
    if (isShown === Boolean(this.grading)) return;
    if (isShown) return this.start();
    this.grading?.abort();
    this.grading = null;
  }

  start() {
    this.grading?.abort();
    this.grading = new AbortController();
    this.kept.sync();
    // An undone restore may have left nothing, which `sync` takes for a fault and ignores.
    if (this.kept.seen === null) this.kept.value = this.kept.fresh();
    this.draw();
    this.catchUp(this.grading.signal);
  }

  /** @param {AbortSignal} signal */
  async catchUp(signal) {
    /** @param {number} left */
    const starting = (left) => {
      this.draw();
      Dom.fill(this.progress, `Grading your latest hands: ${left} to go…`);
    };
    try {
      await catchUp(this.kept, JudgeWorker.ask, { signal, starting });
      this.draw();
      Dom.fill(this.progress, `From ${Words.counted(this.kept.value.hands.length, "hand")} of yours.`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!signal.aborted) Dom.fill(this.progress, error.message);
    }
  }

  draw() {
    const { hands } = this.kept.value;
    const latest = hands.slice(-RECENT).reverse();
    this.recent.hidden = !hands.length;
    Dom.fill(this.list, ...latest.map((entry) => this.line(entry)));
    if (!hands.length) return void Dom.fill(this.summary, this.invitation());
    const rows = PARTS.map(
      ([role, label]) => /** @type {[string, ...HTMLElement[]]} */ ([label, ...cells(hands, role)]),
    );
    const table = Draw.table("table", ["", "Lost in 100\u00a0hands", "Trend"], rows);
    Dom.fill(
      this.summary,
      Dom.make("h2", "Your record"),
      this.progress,
      this.advice(),
      Dom.make(
        "p.buttons",
        this.host.train && Dom.set(Dom.make("a.button.primary", "Train on your mistakes"), { href: this.host.train }),
        Dom.set(Dom.make("a.button", "Enter a hand"), { href: "#enter" }),
      ),
      Dom.set(Dom.make("div.scrolls", table), { tabindex: 0, role: "group", "aria-label": "Your losses" }),
      Dom.make("p.quiet", "This is what your choices lose next to the computer’s, in a sample of its games."),
      this.habits(),
    );
  }

  invitation() {
    const { practice } = this.host;
    const play = practice && Dom.set(Dom.make("a", "play here"), { href: practice });
    return Dom.make(
      "p",
      "Your record starts with the first hand that you ",
      ...(play ? [play, " or "] : []),
      "enter below.",
    );
  }

  advice() {
    const weakness = Trends.weakness(this.kept.value.hands);
    if (!weakness) return Dom.make("p.work-on", "Nothing to work on yet: no kind of mistake has come twice.");
    const { title, address, mistakes } = weakness;
    const hands = Words.counted(Trends.recent(this.kept.value.hands).length, "hand");
    return Dom.make(
      "p.work-on",
      Dom.make("b", "Work on this: ", this.reading(title, address)),
      ` It has cost you most, with ${mistakes} mistakes in your last ${hands.replace(/^1 /, "")}.`,
    );
  }

  habits() {
    const rows = habitRecord(Trends.recent(this.kept.value.hands)).map(
      ({ habit, kept, missed }) =>
        /** @type {[HTMLElement | string, ...HTMLElement[]]} */ ([
          this.reading(habit.sentence, Habits.address(habit)),
          Dom.make("td", String(kept)),
          Dom.make(missed ? "td.worse" : "td", String(missed)),
        ]),
    );
    const table = Dom.make("div.scrolls", Draw.table("table.habits", ["Your habits", "Kept", "Missed"], rows));
    return rows.length > 0 && Dom.set(table, { tabindex: 0, role: "group", "aria-label": "Your habits" });
  }

  /** A link into the book, if this edition has the page. @param {string} words @param {string} href */
  reading(words, href) {
    return this.host.pages.includes(href.split("#")[0]) ? Dom.set(Dom.make("a", words), { href }) : words;
  }

  /** @param {Entry} entry */
  line(entry) {
    const deal = Journal.deal(entry);
    if (!deal) return null;
    const { bid, bidder, marks } = deal;
    const day = new Date(entry.time).toLocaleDateString("en-US", { month: "short", day: "numeric" });
    const bidding = bid ? `${Words.does(bidder, "bid")} ${deal.spoken}` : "You pass";
    const link = Dom.set(Dom.make("a", bidding), { href: Link.fragment(entry.settings) });
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.host.open(entry.settings);
    });
    const mistakes = entry.marks.filter(({ topic }) => topic !== undefined).length;
    const grade = mistakes ? Words.counted(mistakes, "mistake") : "no mistakes";
    const facts = [day, marks.some(Boolean) && (marks[0] ? "won" : "lost"), entry.isGraded && grade];
    return Dom.make("li", link, Dom.make("span", facts.filter(Boolean).join(" · ")));
  }
}

/** @param {Entry[]} entries @param {Mark["role"]} role */
function cells(entries, role) {
  const { hands, loss, before = 0, trend } = Trends.inRole(entries, role);
  const words = {
    better: `Better (was\u00a0${Math.round(before)})`,
    worse: `Worse (was\u00a0${Math.round(before)})`,
    steady: "No clear change",
    early: `After ${Words.counted(2 * Trends.SPAN.least - hands, "more hand")}`,
  };
  return [
    Dom.make("td", hands ? Words.counted(Math.round(loss), role === "bidding" ? "mark" : "hand") : "–"),
    Dom.make(`td.${trend ?? "early"}`, words[trend ?? "early"]),
  ];
}
