import { RULES } from "../data/rules.js";
import { Evening } from "../score/evening.js";
import { HandEntry } from "../score/hand-entry.js";
import { NightResults } from "../score/night-results.js";
import { Sheet } from "../score/sheet.js";
import { WakeLock } from "../score/wake-lock.js";
import { Dom } from "../ui/dom.js";
import { Fields } from "../ui/fields.js";
import { Focus } from "../ui/focus.js";
import { History } from "../ui/history.js";
import { House } from "../ui/house.js";
import { Notice } from "../ui/notice.js";
import { shareText } from "../ui/share.js";
import { Undo } from "../ui/undo.js";

/** @import { Entered } from "../score/evening.js" */

// The scorekeeper.
const A_NEW_NIGHT_MS = 12 * 60 * 60 * 1000;

const root = Dom.find("#score_tool");
const saved = new History("score", Evening.read, () => new Evening(), { upgrade: Evening.upgrade });
const undo = new Undo(root, () => saved, restart);
const entry = new HandEntry(Dom.find(".entry", root), record);
const notice = new Notice(root);
const names = /** @type {HTMLInputElement[]} */ (Dom.all("[name=team], [name=player]", root));
const scoringField = Dom.field("[name=scoring]", root);
const capField = Dom.field("[name=cap]", root);
const matchField = Dom.field("[name=match]", root);
/** @param {string} name */
const control = (name) => Dom.find(`[data-action=${name}]`, root);

/** The hand being corrected, or -1 while entering the next. */
let correcting = -1;
/** The earlier game that is open to be corrected, if any is. */
let opened = Infinity;
/** The name being typed, which is one step however many letters it takes. @type {HTMLElement | null} */
let typing = null;

/** The night as far as the game on show. */
const onShow = (evening = saved.value) => (opened < evening.games.length - 1 ? evening.upTo(opened) : evening);

/** @param {number} game */
function open(game) {
  opened = game;
  restart();
  Focus.jump(root);
}

/** A change to the games. It answers the score as it was drawn, so if another tab has moved on, that is shown instead.
 * @param {string} name @param {(evening: Evening) => unknown} change @param {string} done what to tell the reader */
function step(name, change, done = "") {
  if (saved.sync()) return restart();
  saved.step(name, (evening) => {
    change(onShow(evening));
    evening.touched = Date.now();
  });
  notice.fade();
  restart(-1, done);
}

/** @param {Entered | null} hand */
function record(hand) {
  const evening = onShow();
  const at = correcting;
  if (at < 0) {
    const result = hand ? `${evening.team(hand.bidders)} bid, ${hand.made ? "made" : "set"}` : "all passed";
    return step(`hand ${evening.game.hands.length + 1} (${result})`, ({ game }) => game.hands.push(hand));
  }
  const done = `Hand ${at + 1} is changed. ${Sheet.told(evening, hand)}`;
  step(`the change to hand ${at + 1}`, ({ game }) => game.hands.splice(at, 1, hand), done);
}

/** Clears the controls for the next hand, or fills them with one to correct. */
function restart(index = -1, done = "") {
  const evening = onShow();
  [correcting, typing] = [index, null];
  saved.value.follow(House.rules);
  entry.show(
    evening.game.scoring,
    [0, 1].map((side) => evening.team(side)),
    evening.game.hands[index] ?? null,
  );
  show(done);
}

/** @param {string} done what the reader has just changed, if the latest hand would not show it */
function show(done = "") {
  const evening = onShow();
  const { game, standing, shaker } = evening;
  const isOver = standing.winners !== null;
  const isEarlier = evening !== saved.value;
  const latest = game.hands.length ? Sheet.told(evening, game.hands[game.hands.length - 1]) : "A new game.";
  const which = isEarlier ? `This is game ${opened + 1}. ` : "";
  const news = which + (`${done} ${Sheet.verdict(evening)}`.trim() || latest);
  Dom.fill(Dom.find(".sides", root), Sheet.side(evening, 0), Sheet.side(evening, 1));
  Dom.fill(Dom.find(".news", root), correcting < 0 ? news : `Changing hand ${correcting + 1}.`);
  Dom.fill(Dom.find(".shaker b", root), evening.players[shaker].trim() || RULES.seats[shaker]);
  Dom.fill(Dom.find(".hands", root), ...Sheet.hands(evening, correct));
  entry.root.classList.toggle("resting", isOver && correcting < 0);
  entry.root.toggleAttribute("inert", isOver && correcting < 0);
  const shown = {
    pass: !isOver && correcting < 0 && !House.rules.isForced,
    next: isOver && correcting < 0 && !isEarlier,
    latest: isEarlier,
    remove: correcting >= 0,
    cancel: correcting >= 0,
  };
  for (const [action, isShown] of Object.entries(shown)) control(action).hidden = !isShown;
  for (const [index, name] of [...evening.teams, ...evening.players].entries()) {
    if (names[index].value !== name) names[index].value = name;
  }
  showScoring(saved.value);
  showLeague(saved.value);
  undo.show();
}

/** @param {Evening} evening */
const canCallTime = ({ game, standing }) =>
  game.hands.length > 0 && game.timeAfter === undefined && standing.winners === null;

/** @param {Evening} evening */
function showLeague(evening) {
  const { everyMark, bestOf, match } = evening;
  capField.value = everyMark ? "none" : "";
  matchField.value = String(bestOf ?? "");
  Dom.set(control("time"), { "aria-disabled": !canCallTime(evening) });
  Dom.fill(control("next"), match && match.winners !== null ? "Next match" : "Next game");
  Dom.fill(control("share"), "Share the scores");
  Dom.fill(Dom.find(".night table", root), ...NightResults.table(evening, open));
  Dom.find(".night", root).hidden = !NightResults.hasResults(evening);
}

/** Says so whenever the game is not scored as the table's rules, or the reader's choice here, would have it.
 * @param {Evening} evening */
function showScoring(evening) {
  const { wanted, rules, standing } = evening;
  const due = evening.due(House.rules);
  const band = Dom.find(".other-scoring", root);
  const isBehind = due.goal !== rules.goal;
  const [began, next] = [rules, due].map((one) =>
    due.scoring === rules.scoring ? `to ${one.goal} marks` : `in ${one.scoring}`,
  );
  const words = isBehind
    ? `This game began ${due.scoring === rules.scoring ? "as one " : ""}${began}. The next will be ${next}${wanted ? "" : ", as your rules say"}.`
    : `Your rules say ${House.rules.scoring}, but ${wanted} is chosen below.`;
  scoringField.value = wanted;
  band.hidden = !(isBehind || (House.isChosen && due.scoring !== House.rules.scoring));
  Dom.fill(Dom.find("p", band), words);
  Dom.fill(Dom.find("button", band), `Start a game ${next} now`).hidden = !isBehind || standing.winners !== null;
}

/** @param {number} index */
function correct(index) {
  restart(index);
  Focus.jump(root);
}

function newNight() {
  opened = Infinity;
  saved.restart("starting a new night", (evening) => Object.assign(evening, { games: new Evening().games }));
  notice.hide();
  restart(-1, "A new night. Undo brings the last one back.");
  Focus.jump(root);
}

/** @param {HTMLInputElement} field @param {(value: string) => Partial<Evening>} read */
function setting(field, read) {
  field.addEventListener("change", () => {
    saved.step(Fields.deed(field), (evening) => {
      evening.closeMatches();
      Object.assign(evening, read(field.value));
    });
    restart();
  });
}

/** @type {Record<string, () => void>} */
const ACTIONS = {
  pass: () => record(null),
  next: () => step("starting the next game", (evening) => evening.addGame()),
  latest: () => open(Infinity),
  switch() {
    opened = Infinity;
    step("leaving a game unfinished", (evening) => evening.addGame());
  },
  remove() {
    const at = correcting;
    step(`removing hand ${at + 1}`, (evening) => evening.removeHand(at), `Hand ${at + 1} is removed.`);
  },
  cancel: () => restart(),
  shaker() {
    saved.step("passing the shake on", (evening) => evening.firstShaker++);
    typing = null;
    show();
  },
  time() {
    if (!canCallTime(saved.value)) return;
    opened = Infinity;
    step("calling time", ({ game }) => Object.assign(game, { timeAfter: game.hands.length }));
    Focus.jump(root);
  },
  share: () => shareText(NightResults.message(saved.value), control("share"), "Copy the scores"),
  clear: newNight,
};

for (const [name, act] of Object.entries(ACTIONS)) control(name).addEventListener("click", act);
for (const [index, field] of names.entries()) {
  field.addEventListener("input", () => {
    /** @param {Evening} evening */
    const rename = (evening) => {
      if (index < 2) evening.closeMatches();
      (index < 2 ? evening.teams : evening.players)[index < 2 ? index : index - 2] = field.value;
    };
    saved.step("the change of name", rename, typing === field);
    typing = field;
    entry.rename([0, 1].map((side) => onShow().team(side)));
    show();
  });
}
setting(scoringField, (wanted) => ({ wanted }));
setting(capField, (cap) => ({ everyMark: cap === "none" || undefined }));
setting(matchField, (games) => ({ bestOf: Number(games) || undefined }));
saved.watch(restart);
House.watch(() => {
  restart();
  const due = House.rules.scoring;
  const { scoring } = saved.value.game;
  if (House.isChosen && due !== scoring) show(`Your rules say ${due}, but this game is in ${scoring}: see below.`);
});
WakeLock.keep(root);
if (saved.value.games[0].hands.length && Date.now() - saved.value.touched > A_NEW_NIGHT_MS) {
  notice.show("This score is from an earlier day.", Dom.button("Start a new night", newNight));
}
