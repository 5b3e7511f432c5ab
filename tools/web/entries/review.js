import { Choices } from "../coach/choices.js";
import { SAMPLE } from "../data/sample.js";
import { Deal } from "../game/deal.js";
import { Refusal } from "../game/refusal.js";
import { Tiles } from "../game/tiles.js";
import { Journal } from "../record/journal.js";
import { RecordNotes } from "../record/record-notes.js";
import { RecordView } from "../record/record-view.js";
import { HandForm } from "../review/hand-form.js";
import { Retry } from "../review/retry.js";
import { Review } from "../review/review.js";
import { Dom } from "../ui/dom.js";
import { Focus } from "../ui/focus.js";
import { Link } from "../ui/link.js";
import { Picker } from "../ui/picker.js";
import { Saved } from "../ui/saved.js";
import { Tool } from "../ui/tool.js";

/** @import { Step } from "../game/deal.js" */
/** @import { Grade } from "../coach/grader.js" */
/** @import { State } from "../ui/settings.js" */

// The address says which of three things is on show: the form, a review, or one step to try again.
const tool = new Tool("review", {
  example: SAMPLE.settings,
  back: ({ hand, played }) => ({ hand: played ? hand : Tool.withoutLast(hand), played: Tool.withoutLast(played) }),
  implies: (key, state) => entry.implies(key, state),
  show,
});
/** @type {HandForm} */
const entry = new HandForm(tool);
const form = Dom.find(".no-hand", tool.root);
const result = Dom.find("#result", tool.root);
const { practice, train } = tool.root.dataset;
const pages = String(result.dataset.pages).split(" ");
const journal = Journal.kept();
/** The seven tiles of the recorded hand that the form is putting right, if it is. */
const correcting = new Saved("correcting", Number, () => 0, { inTab: true });
/** @type {import("../record/record-view.js").Host} */
const host = {
  pages,
  practice,
  train,
  open: (settings) => go("following your record", { ...tool.blank, ...settings }),
};
const record = new RecordView(tool.root, journal, host);
const notes = new RecordNotes(journal, host);

/** The review is kept while a step of it is tried again. @type {Review | undefined} */
let review;
/** @type {Retry | undefined} */
let retry;
/** The link of what is on show, or nothing for the form. */
let shown = "";

/** @param {any} values */
function show(values) {
  const deal = tool.state.edit ? undefined : readable(tool.state);
  const step = deal && Choices.steps(deal).find((one) => String(one) === values.try);
  const link = deal ? Link.fragment({ ...deal.write(), try: String(step ?? "") }) : "";
  [form.hidden, result.hidden] = [Boolean(deal), !deal];
  record.toggle(!deal);
  if (link !== shown) {
    review?.pause();
    retry?.thinking.abort();
    Dom.set(Dom.fill(result), { "data-done": null });
    if (deal && step !== undefined) openRetry(deal, step);
    else if (deal) openReview(deal);
  }
  shown = link;
  if (!deal) entry.show(values);
}

/** Nothing if it is not yet a hand to review: the form then says what is missing or wrong. @param {State} state */
function readable(state) {
  try {
    const deal = Deal.read(state);
    return deal.bids.length ? deal : undefined;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/** @param {Deal} deal */
function openReview(deal) {
  if (!review || Link.fragment(review.deal.write()) !== Link.fragment(deal.write())) {
    review = new Review(deal, {
      pages,
      retry: (step) => go("trying again", { try: String(step) }),
      finished: (grades) => finished(deal, grades),
    });
  }
  const isGuessed = deal.isUnheard && !tool.state.bid;
  Dom.fill(
    result,
    isGuessed && Dom.make("p.quiet", "No bid was given, so this is graded as a bid of 30."),
    deal.isCutShort &&
      Dom.make("p.quiet", "The review stops at the tile that you forget, since every later choice depended on it."),
    review.root,
    exits(deal),
  );
  review.resume();
}

/** @param {Deal} deal @param {Step} step */
function openRetry(deal, step) {
  retry = new Retry(deal, step, { practice, leave: () => go("going back to the review", { try: "" }) });
  Dom.fill(result, retry.root);
}

/** All grades are in. @param {Deal} deal @param {Grade[]} grades */
function finished(deal, grades) {
  result.append(notes.ofReview(deal, grades));
  Dom.set(result, { "data-done": "" });
}

/** @param {Deal} deal */
function exits(deal) {
  const share = Dom.button("Copy link", () => Link.share(Link.address(deal.write()), share));
  const href = practice + Link.fragment(new Deal(deal.hands, deal.shaker, deal.rules, deal.auction.score).write());
  return Dom.make(
    "p.buttons.exits",
    deal.isWhole
      ? practice && Dom.set(Dom.make("a.button", "Play this deal yourself"), { href })
      : Dom.button("Change this hand", () => change(deal)),
    share,
    Dom.button("Another hand", () => {
      correcting.replace();
      go("starting another hand", tool.blank);
    }),
  );
}

/** @param {Deal} deal */
function change(deal) {
  journal.sync();
  correcting.replace(journal.value.holds(deal) ? Tiles.mask(deal.hands[0]) : 0);
  go("changing the hand", { edit: "yes" });
}

/** A step that the browser's Back takes back. @param {string} name @param {State} settings */
function go(name, settings) {
  Link.advance();
  tool.change(name, settings);
  Focus.jump(result.hidden ? tool.root : result);
}

/** Someone who comes for the first time sees what a review is before they see the form. */
function showSample() {
  const example = { ...tool.blank, ...tool.design.example };
  const retry = (/** @type {Step} */ step) => go("trying again", { ...example, try: String(step) });
  const root = Dom.find(".sample", tool.root);
  const sample = new Review(Deal.read(example), { pages, retry, finished: () => Dom.set(root, { "data-done": "" }) });
  const enter = Dom.button("Enter a hand of your own", () => Focus.jump(Dom.find("#enter", tool.root)));
  const play = practice && Dom.set(Dom.make("a.button", "Play a hand"), { href: practice });
  const opening = Dom.make("p", "Here is what the coach says about an example hand.");
  Dom.fill(root, opening, Dom.make("p.buttons", enter, play), sample.root).hidden = false;
  sample.resume();
}

function grade() {
  tool.answer.guard(() => {
    if (!tool.state.hand && !tool.state.deal) throw new Refusal(Picker.wanting([]));
    const deal = Deal.read(entry.settings);
    if (correcting.value) journal.update((hands) => hands.correct(correcting.value, deal));
    correcting.replace();
    go("asking for the review", { ...entry.settings, edit: "" });
  });
  if (result.hidden) Focus.reveal(tool.answer.band);
}

tool.action("grade", grade);
for (const fresh of ["reset", "example"]) tool.action(fresh, () => correcting.replace());
if (!location.hash && !journal.value.hands.length) showSample();
tool.start();
