import { RULES } from "../data/rules.js";
import { HandEntry } from "../score/hand-entry.js";
import { upgradeNight } from "../score/migration.js";
import { Night } from "../score/night.js";
import { NightResults } from "../score/night-results.js";
import { showOtherScoring } from "../score/other-scoring.js";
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

/** @import { Entered } from "../score/game.js" */
/** @import { Place } from "../score/night.js" */

// The scorekeeper.
const A_NEW_NIGHT_MS = 12 * 60 * 60 * 1000;
const LATEST = -1;

const root = Dom.find("#score_tool");
const saved = new History("score", Night.read, () => new Night(), { format: 2, upgrade: upgradeNight });
const undo = new Undo(root, () => saved, restart);
const entry = new HandEntry(Dom.find(".entry", root), record);
const notice = new Notice(root);
const meeting = Dom.find(".meeting", root);
/** @param {string} name */
const field = (name) => Dom.field(`[name=${name}]`, root);
/** @param {string} name */
const fields = (name) => /** @type {HTMLInputElement[]} */ (Dom.all(`[name=${name}]`, root));
/** @param {string} name */
const control = (name) => Dom.find(`[data-action=${name}]`, root);

/** The hand being corrected, or -1 while entering the next. */
let correcting = -1;
/** The place in the night of the game on show. An earlier one is opened to be corrected. */
let opened = LATEST;
/** The name being typed, which is one step however many letters it takes. @type {HTMLElement | null} */
let typing = null;

const onShow = () => /** @type {Place} */ (saved.value.places.at(opened) ?? saved.value.places.at(LATEST));
const sheet = () => new Sheet(saved.value, onShow());

/** @param {number} place */
function open(place) {
  opened = place;
  restart();
  Focus.jump(root);
}

/** A change to the games. It answers the score as it was drawn, so if another tab has moved on, that is shown instead.
 * @param {string} name @param {(place: Place) => unknown} change @param {string} done what to tell the reader */
function step(name, change, done = "") {
  if (saved.sync()) return restart();
  saved.step(name, (night) => {
    change(onShow());
    night.touched = Date.now();
  });
  notice.fade();
  restart(-1, done);
}

/** A change to the latest game or match, which is then brought into view.
 * @param {string} name @param {(place: Place) => unknown} change */
function stepLatest(name, change) {
  opened = LATEST;
  step(name, change);
  Focus.jump(root);
}

/** @param {Entered | null} hand */
function record(hand) {
  const shown = sheet();
  const at = correcting;
  if (at < 0) {
    const result = hand ? `${shown.names[hand.bidders]} bid, ${hand.made ? "made" : "set"}` : "all passed";
    return step(`hand ${shown.game.hands.length + 1} (${result})`, ({ game }) => game.hands.push(hand));
  }
  const done = `Hand ${at + 1} is changed. ${shown.told(hand)}`;
  step(`the change to hand ${at + 1}`, ({ game }) => game.hands.splice(at, 1, hand), done);
}

/** Clears the controls for the next hand, or fills them with one to correct. */
function restart(index = -1, done = "") {
  const night = saved.value;
  if (opened >= night.places.length - 1) opened = LATEST;
  [correcting, typing] = [index, null];
  night.latest.lastGame.follow(night.due(House.rules));
  meeting.hidden = true;
  const { game, names } = sheet();
  entry.show(game.scoring, names, game.hands[index] ?? null, index < 0 ? night.shaker % 2 : null);
  show(done);
}

/** @param {string} done what the reader has just changed, if the latest hand would not show it */
function show(done = "") {
  const night = saved.value;
  const shown = sheet();
  const { match, game } = shown;
  const which = opened === LATEST ? "" : `This is game ${match.games.indexOf(game) + 1}. `;
  const news = which + (done ? `${done} ${shown.verdict}`.trim() : shown.news);
  Dom.fill(Dom.find(".sides", root), shown.side(0), shown.side(1));
  Dom.fill(Dom.find(".news", root), correcting < 0 ? news : `Changing hand ${correcting + 1}.`);
  Dom.fill(Dom.find(".shaker b", root), night.players[night.shaker].trim() || RULES.seats[night.shaker]);
  Dom.fill(Dom.find(".hands", root), ...shown.hands(correct));
  Dom.fill(Dom.find(".night .matches", root), ...NightResults.tables(night, open));
  Dom.find(".night", root).hidden = !NightResults.hasResults(night);
  showOtherScoring(Dom.find(".other-scoring", root), night);
  showButtons(shown);
  showSettings(shown);
  undo.show();
}

/** @param {Sheet} shown */
function showButtons({ match, standing }) {
  const isLatest = opened === LATEST;
  const isOver = standing.winners !== null || (isLatest && match.isEnded);
  const isResting = isOver && correcting < 0;
  const isMatchOver = match.isEnded || match.winners !== null;
  const hasGamesLeft = match.games.length < match.bestOf;
  entry.root.classList.toggle("resting", isResting);
  entry.root.toggleAttribute("inert", isResting);
  const offered = {
    pass: !isOver && correcting < 0 && !House.rules.isForced,
    next: isResting && isLatest && !isMatchOver,
    "next-match": isResting && isLatest && isMatchOver && meeting.hidden,
    extra: isResting && isLatest && isMatchOver && meeting.hidden && standing.winners !== null && hasGamesLeft,
    latest: !isLatest,
    remove: correcting >= 0,
    cancel: correcting >= 0,
  };
  for (const [action, isOffered] of Object.entries(offered)) control(action).hidden = !isOffered;
  Dom.set(control("time"), { "aria-disabled": !canCallTime() });
  Dom.set(control("end"), { "aria-disabled": !canEndMatch() });
  Dom.fill(control("share"), "Share the scores");
}

/** @param {Sheet} shown */
function showSettings({ match }) {
  const { teams, players, wanted } = saved.value;
  const names = [...match.teams.map((team) => teams[team]), ...players];
  for (const [index, name] of [...fields("team"), ...fields("player")].entries()) {
    if (name.value !== names[index]) name.value = names[index];
  }
  field("scoring").value = wanted;
  field("cap").value = match.everyMark ? "none" : "";
  field("match").value = String(match.bestOf || "");
}

function canCallTime() {
  const { lastGame: game, standings, isEnded } = saved.value.latest;
  const isOpen = opened === LATEST && !isEnded;
  return isOpen && game.hands.length > 0 && game.timeAfter === undefined && standings.at(-1)?.winners === null;
}

function canEndMatch() {
  const { bestOf, hasBegun, isEnded } = saved.value.latest;
  return opened === LATEST && bestOf > 0 && hasBegun && !isEnded;
}

/** @param {number} index */
function correct(index) {
  restart(index);
  Focus.jump(root);
}

function askWhoIsNext() {
  open(LATEST);
  const { teams, latest } = saved.value;
  field("ours").value = teams[latest.teams[0]];
  field("theirs").value = "";
  meeting.hidden = false;
  show();
  field("theirs").focus();
}

function newNight() {
  opened = LATEST;
  saved.restart("starting a new night", (night) => night.startAgain());
  notice.hide();
  restart(-1, "A new night. Undo brings the last one back.");
  Focus.jump(root);
}

/** @param {string} name @param {(value: string) => unknown} change */
function setting(name, change) {
  field(name).addEventListener("change", () => {
    saved.step(Fields.deed(field(name)), () => change(field(name).value));
    restart();
  });
}

/** @param {string} name @param {(index: number, typed: string) => unknown} rename */
function naming(name, rename) {
  for (const [index, one] of fields(name).entries()) {
    one.addEventListener("input", () => {
      saved.step("the change of name", () => rename(index, one.value), typing === one);
      typing = one;
      entry.rename(sheet().names);
      show();
    });
  }
}

const nextGame = () => step("starting the next game", ({ match }) => match.addGame());

/** @type {Record<string, () => unknown>} */
const ACTIONS = {
  pass: () => record(null),
  next: nextGame,
  extra: nextGame,
  "next-match": askWhoIsNext,
  meet: askWhoIsNext,
  stay: () => open(LATEST),
  latest: () => open(LATEST),
  switch: () => stepLatest("leaving a game unfinished", ({ match }) => match.addGame()),
  remove() {
    const at = correcting;
    step(`removing hand ${at + 1}`, ({ game }) => game.removeHand(at), `Hand ${at + 1} is removed.`);
  },
  cancel: () => restart(),
  shaker() {
    saved.step("passing the shake on", (night) => night.firstShaker++);
    typing = null;
    entry.passShake();
    show();
  },
  time: () => canCallTime() && stepLatest("calling time", ({ game }) => game.callTime()),
  end: () => canEndMatch() && stepLatest("ending the match", ({ match }) => match.end()),
  share: () => shareText(NightResults.message(saved.value), control("share"), "Copy the scores"),
  clear: newNight,
};

for (const [name, act] of Object.entries(ACTIONS)) control(name).addEventListener("click", act);
meeting.addEventListener("submit", (event) => {
  event.preventDefault();
  stepLatest("starting the next match", () => saved.value.meet(field("ours").value, field("theirs").value));
});
naming("team", (side, name) => saved.value.teams.splice(onShow().match.teams[side], 1, name));
naming("player", (seat, name) => saved.value.players.splice(seat, 1, name));
setting("scoring", (wanted) => Object.assign(saved.value, { wanted }));
setting("cap", (cap) => Object.assign(onShow().match, { everyMark: cap === "none" }));
setting("match", (games) => Object.assign(onShow().match, { bestOf: Number(games) }));
saved.watch(restart);
House.watch(() => {
  restart();
  const due = House.rules.scoring;
  const { scoring } = onShow().game;
  if (House.isChosen && due !== scoring) show(`Your rules say ${due}, but this game is in ${scoring}: see below.`);
});
WakeLock.keep(root);
if (saved.value.matches[0].hasBegun && Date.now() - saved.value.touched > A_NEW_NIGHT_MS) {
  notice.show("This score is from an earlier day.", Dom.button("Start a new night", newNight));
}
