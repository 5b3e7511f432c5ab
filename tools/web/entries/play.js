import { Deal } from "../game/deal.js";
import { Refusal } from "../game/refusal.js";
import { Words } from "../game/words.js";
import { Board } from "../play/board.js";
import { GameScreen } from "../play/screen/screen.js";
import { GameSettings } from "../play/screen/settings.js";
import { Dom } from "../ui/dom.js";
import { Draw } from "../ui/draw.js";
import { Drawer } from "../ui/drawer.js";
import { Help } from "../ui/help.js";
import { House } from "../ui/house.js";
import { Link } from "../ui/link.js";

// Joins the game to its screen and to the address. The address says which game is on the table, so the browser's Back
// and Forward move between them.
const DAILY = "#daily";
const root = Dom.find("#play_tool .board");
const { review, train } = Dom.find("#play_tool").dataset;
const board = new Board(draw);
const { seating, today } = board;
const screen = new GameScreen(root, board, { home, review, train });
const settings = new GameSettings(root, board);

function draw() {
  if (seating.seated === "guest" && !board.isWaiting) Link.write("play", board.deal.write());
  screen.draw();
  settings.draw();
}

function home() {
  Link.advance();
  Link.write("play", {});
  board.sit("own");
}

function followAddress() {
  if (location.hash === DAILY) return void sitForToday();
  try {
    const linked = /[#&]deal=/i.test(location.hash) && Link.read("play");
    if (linked) return sitAsGuest(Deal.read(linked));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    new Drawer(Dom.find(".drawer.aside", root)).show("This deal cannot be opened", [
      Dom.make("p", Words.clipped(error.message)),
    ]);
  }
  board.sit("own");
}

/** @param {Deal} deal */
function sitAsGuest(deal) {
  const wasPlayedHere = seating.isGuest(deal) && seating.games.guest.steps("undo").length > 0;
  // In place of this address, or Back would only come here and be sent on again.
  if (review && deal.phase === "over" && !wasPlayedHere) return location.replace(review + Link.fragment(deal.write()));
  seating.invite(deal);
  board.sit("guest");
  root.scrollIntoView();
}

async function sitForToday() {
  try {
    if (!today.isDealt) {
      board.wait({ kind: "waiting", words: "Shaking today’s hand…" });
      await today.deal();
    }
    if (location.hash === DAILY) board.sit("daily");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (location.hash === DAILY) board.wait({ kind: "failure", words: error.message, again: sitForToday });
  }
}

// A reload after midnight does not take away a hand that is still in play.
const isReload = performance.getEntriesByType("navigation").some((entry) => Reflect.get(entry, "type") === "reload");
if (isReload && location.hash === DAILY) today.spared = today.daily.date;

Dom.find("[data-action=home]", root).addEventListener("click", home);
for (const game of /** @type {const} */ (["own", "daily"])) {
  seating.games[game].watch(() => seating.seated === game && board.follow());
}
seating.games.own.store(); // so that a reload does not deal again
Help.watch(() => {
  Draw.help = Help.level;
  board.resume();
});
House.watch(() => {
  seating.followHouse();
  board.resume();
});
Link.watch(followAddress);
