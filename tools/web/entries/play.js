import { Deal } from "../game/deal.js";
import { HouseRules } from "../game/house-rules.js";
import { Random } from "../game/random.js";
import { Refusal } from "../game/refusal.js";
import { Tiles } from "../game/tiles.js";
import { Board } from "../practice/board.js";
import { Computer } from "../practice/computer.js";
import { Daily } from "../practice/daily.js";
import { DailyView } from "../practice/daily-view.js";
import { Match } from "../practice/match.js";
import { rulesInForce } from "../practice/rules-in-force.js";
import { Journal } from "../record/journal.js";
import { Dom } from "../ui/dom.js";
import { History } from "../ui/history.js";
import { House } from "../ui/house.js";
import { Link } from "../ui/link.js";
import { Notice } from "../ui/notice.js";

/** @import { Game } from "../practice/match.js" */

const root = Dom.find("#play_tool");
const paceField = Dom.field("[name=pace]", root);
const forcedField = Dom.field("[name=forced]", root);
const tableField = Dom.find(".opponents", root);
const resetButton = Dom.find("[data-action=reset]", root);
const reviewPage = root.dataset.review;
const record = Journal.kept();
const visiting = new Notice(root);
const damage = new Notice(root);

/** The reader's own game. The hand of the day is played beside it, and so is a deal from a link, for as long as the
 * tab lasts. Neither replaces it. */
const own = newHistory("game");
const today = newHistory("daily");
const guest = newHistory("game", true);
const daily = new DailyView(Dom.find(".daily", root), today);
/** Whichever of them is on the table. */
let seated = own;

const board = new Board(Dom.find(".board", root), {
  history: () => seated,
  pace: () => own.value.pace,
  changed,
  hinted: () => seated === today && today.update((game) => game.daily?.lean("hints")),
  reviewPage,
  onward,
  proceed,
});

/** @param {string} name @returns {History<Game>} */
function newHistory(name, inTab = false) {
  /** @param {any} data @returns {Game} */
  const read = ({ match, pace, followed, daily }) => ({
    match: Match.read(match),
    pace: Object.keys(Computer.PAUSE_MS).includes(pace) ? pace : "steady",
    followed,
    daily: daily && Daily.read(daily),
  });
  // Someone with no game yet may well be new to it, and starts at the gentle table.
  return new History(name, read, () => read({ match: new Match(Random.seed(), new HouseRules(), true).toJSON() }), {
    inTab,
    earlier({ match: { deal } }) {
      if (!deal.canTakeBack) return "";
      deal.takeBack();
      return "your last move";
    },
    carry(game, { match, ...preferences }) {
      Object.assign(game, preferences);
      Object.assign(game.match, { gentle: match.gentle }).adopt(seated === own ? tablesRules(match) : match.rules);
      game.daily?.lean("a move taken back");
    },
  });
}

/** The address says which game is on the table, so the browser's Back and Forward move between them. */
function followAddress() {
  damage.hide();
  if (location.hash === DailyView.ADDRESS) return void sitForToday();
  if (seated !== own || root.dataset.seated === "waiting") sit(own);
  const linked = /[#&]deal=/i.test(location.hash) && Link.read("play");
  if (!linked) return;
  root.scrollIntoView();
  const deal = Deal.read(linked);
  const isGuests = Link.fragment(deal.write()) === Link.fragment(guest.value.match.deal.write());
  const isPlayedHere = isGuests && guest.steps("undo").length > 0;
  if (reviewPage && deal.phase === "over" && !isPlayedHere) {
    // In place of this address, or Back would only come here and be sent on again.
    return location.replace(reviewPage + Link.fragment(deal.write()));
  }
  if (!isGuests) {
    const match = Object.assign(new Match(Tiles.mask(deal.hands[0]), deal.rules), { deal });
    guest.replace({ ...guest.fresh(), match });
  }
  sit(guest);
}

async function sitForToday() {
  root.scrollIntoView();
  if (!daily.isDealt) {
    board.computer.pause();
    root.dataset.seated = "waiting";
    visiting.show("Shaking today’s hand…", Dom.button("Back to my game", goHome));
    try {
      await daily.deal();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return visiting.show(error.message, Dom.button("Back to my game", goHome), "answer notice bad");
    }
  }
  if (location.hash === DailyView.ADDRESS) sit(today);
}

function goHome() {
  Link.advance();
  Link.write("play", {});
  sit(own);
}

/** @param {History<Game>} history */
function sit(history) {
  seated = history;
  const title = seated === today ? daily.title : "A shared deal";
  if (seated === own) visiting.hide();
  else visiting.show(`${title}. Your game is safe.`, Dom.button("Back to my game", goHome));
  root.dataset.seated = seated === own ? "own" : seated === today ? "daily" : "guest";
  root.classList.toggle("visiting", seated !== own);
  board.lead();
}

function onward() {
  if (seated !== own) return "Back to my game";
  if (board.match.winners >= 0) return "New game";
  return board.match.deal.phase === "passed" ? "Shake again" : "Next hand";
}

function proceed() {
  if (seated !== own) goHome();
  else if (board.match.winners >= 0) board.act(newGame, "starting a new game");
  else board.act(() => board.match.nextHand(), "the next deal");
}

function newGame() {
  const { match } = own.value;
  own.value.match = new Match(Random.seed(), tablesRules(match), match.gentle);
}

/** The reader's rules, but with what they chose on this page for when all four pass. @param {Match} match */
function tablesRules({ rules }) {
  return House.rules.forcing(rules.isForced);
}

/** A change in the rule on all passing reaches the game once, so that the reader can still choose otherwise here. */
function followHouse() {
  const rule = House.isChosen ? House.rules.value("all-pass") : undefined;
  own.update((game) => {
    game.match.adopt(rule === game.followed ? tablesRules(game.match) : House.rules);
    game.followed = rule;
  });
  showSettings();
  board.show();
}

function changed() {
  if (seated === guest) Link.write("play", board.match.deal.write());
  else if (board.match.deal.isDecided) record.update((journal) => journal.add(board.match.deal));
  if (seated === today) daily.show();
  showSettings();
}

function showSettings() {
  paceField.value = own.value.pace;
  forcedField.value = board.match.rules.isForced ? "yes" : "";
  Dom.field(`[value=${own.value.match.gentle ? "gentle" : "full"}]`, tableField).checked = true;
  Dom.patch(Dom.find(".in-force", root), rulesInForce(board.match, seated === own));
  resetButton.hidden = seated !== own;
  Dom.find(".unsaved", root).hidden = own.isKept;
}

paceField.addEventListener("change", () => {
  own.update((game) => Object.assign(game, { pace: paceField.value }));
  board.show();
});
forcedField.addEventListener("change", () => {
  own.sync();
  board.act(() => board.match.adopt(board.match.rules.forcing(forcedField.value === "yes")));
});
tableField.addEventListener("change", () => {
  own.update(({ match }) => Object.assign(match, { gentle: Dom.field(":checked", tableField).value === "gentle" }));
  board.show();
});
resetButton.addEventListener("click", () => {
  own.restart("starting a new game", newGame);
  sit(own);
  root.scrollIntoView();
});
own.watch(() => {
  showSettings();
  if (seated === own) board.follow();
});
today.watch(() => {
  if (seated !== today) return;
  board.follow();
  daily.show();
});
addEventListener("pageshow", showSettings);
own.store(); // so that a reload does not deal again
House.watch(followHouse);
Link.watch(() => damage.guard(followAddress, "The deal in this link cannot be opened. "));
