import { Course } from "../exercises/course.js";
import { Progress } from "../exercises/drills/progress.js";
import { Days } from "../game/days.js";
import { Random } from "../game/random.js";
import { Refusal } from "../game/refusal.js";
import { catchUp } from "../record/catching-up.js";
import { Journal } from "../record/journal.js";
import { DrillView } from "../train/drill-view.js";
import { HomeView } from "../train/home-view.js";
import { Runs } from "../train/run-view.js";
import { showSet } from "../train/set-view.js";
import { Stage } from "../train/stage.js";
import { Trainer } from "../train/trainer.js";
import { Training } from "../train/training.js";
import { Dom } from "../ui/dom.js";
import { Draw } from "../ui/draw.js";
import { Help } from "../ui/help.js";
import { HelpView } from "../ui/help-view.js";
import { House } from "../ui/house.js";
import { LazyScripts } from "../ui/lazy-scripts.js";
import { Link } from "../ui/link.js";
import { Notice } from "../ui/notice.js";
import { Saved } from "../ui/saved.js";
import { Settings } from "../ui/settings.js";

/** @import { Think } from "../coach/jobs.js" */

// The address says what is on show: the path, today's set, a run of puzzles or a drill.
const DAYS_WORTH_KEEPING = 2;
const root = Dom.find("#train_tool");
const records = {
  training: Training.kept(),
  journal: Journal.kept(),
  drills: new Saved("drills", Progress.read, () => new Progress(Random.seed())),
  puzzles: Course.progressAt("puzzles"),
};
const trainer = new Trainer(records, [], think, () => House.rules);
const stage = new Stage(root);
const drills = new DrillView(Dom.find(".drill", root), records.drills, records.training);
const damage = new Notice(root);

/** @returns {never} */
function refuseOffline() {
  throw new Refusal("The puzzles need a signal just now.");
}

/** @returns {Promise<{ think: Think, dealToday: () => Promise<unknown> }>} */
const judge = () => LazyScripts.loadListed("judge").catch(refuseOffline);

/** @type {Think} */
async function think(job, asked, signal) {
  return (await judge()).think(job, asked, signal);
}

const written = LazyScripts.load("written-puzzles.js")
  .catch(refuseOffline)
  .then((puzzles) => Object.assign(trainer.supply, { written: puzzles }));

/** @param {string} view */
const turnTo = (view) => Dom.set(root, { "data-view": view });

function show() {
  damage.hide();
  turnTo("home");
  const linked = Link.read("train");
  const name = location.hash.slice(1);
  const puzzle = Runs.find(trainer, name);
  if (linked) showLink(Settings.require("train", linked));
  else if (name === "today") showToday();
  else if (puzzle) Runs.written(turnedStage(), trainer, puzzle);
  else showHome();
}

function turnedStage() {
  turnTo("puzzles");
  return stage;
}

function showHome() {
  stage.showing = "";
  HomeView.draw(root, trainer.work, trainer.scores);
}

function showToday() {
  if (trainer.training.days.length >= DAYS_WORTH_KEEPING) Saved.protect();
  showSet(turnedStage(), trainer, root.dataset.game);
}

/** @param {{ puzzles: string, drill: string, habit: string, seed: string }} link */
function showLink(link) {
  if (link.puzzles) {
    const coming = written.then(() => trainer.onTheme(link.puzzles));
    return void stage.guard(() => Runs.onTheme(turnedStage(), trainer, link.puzzles, coming));
  }
  turnTo("drill");
  stage.open(location.hash, drills.open(link));
}

/** Draws again whatever shows the reader's work, and leaves a drill or a run of puzzles alone. */
function refresh() {
  if (root.dataset.view === "home" || location.hash === "#today") damage.guard(show);
}

/** Gets the day's work ready while the reader is busy with what came before. */
async function prepare() {
  await written;
  refresh();
  while (await trainer.prepare()) refresh();
  if (root.dataset.game) await (await judge()).dealToday();
  await catchUp(records.journal, think);
  refresh();
}

function startDay() {
  trainer.open(Days.today());
  stage.guard(prepare);
}

HelpView.attach(root);
Draw.help = Help.level;
startDay();
Link.watch(() => damage.guard(show));
for (const saved of [records.training, records.journal]) saved.watch(refresh);
for (const setting of [Help, House]) {
  setting.watch(() => {
    Draw.help = Help.level;
    if (root.dataset.view === "drill") drills.ask();
  });
}
// A phone may keep the page open overnight.
document.addEventListener("visibilitychange", () => {
  if (document.hidden || trainer.training.set.day === Days.today()) return;
  startDay();
  refresh();
});
