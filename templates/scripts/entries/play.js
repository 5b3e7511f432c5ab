import { Random } from "../game/random.js";
import { Tiles } from "../game/tiles.js";
import { Deal } from "../practice/deal.js";
import { Match } from "../practice/match.js";
import { Board } from "../practice/views/board.js";
import { Computer } from "../practice/views/computer.js";
import { Review } from "../practice/views/review.js";
import { Dom } from "../ui/dom.js";
import { History } from "../ui/history.js";
import { House } from "../ui/house.js";
import { Link } from "../ui/link.js";
import { Notice } from "../ui/notice.js";

/** @import { Game } from "../practice/match.js" */

const root = Dom.find("#play_tool");
const paceField = Dom.field("[name=pace]", root);
const forcedField = Dom.field("[name=forced]", root);
const resetButton = Dom.find("[data-action=reset]", root);
const [visiting, damage] = [new Notice(root), new Notice(root)];

/** The reader's own game. A deal from a link is played beside it, for as long as the tab lasts, and never replaces it. */
const [own, guest] = [newHistory(false), newHistory(true)];
/** Whichever of them is on the table. */
let seated = own;

const board = new Board(Dom.find(".board", root), {
  history: () => seated,
  pace: () => own.value.pace,
  changed,
  review: () => review(board.match.deal, [Dom.button("Back to the game", () => sit(seated))]),
  onward,
  proceed,
});

/** @param {boolean} inTab @returns {History<Game>} */
function newHistory(inTab) {
  /** @param {any} data @returns {Game} */
  const read = ({ match, pace, followed }) => ({
    match: Match.read(match),
    pace: Object.keys(Computer.PAUSE_MS).includes(pace) ? pace : "steady",
    followed,
  });
  return new History("game", read, () => read({ match: new Match(Random.seed(), false).toJSON() }), {
    inTab,
    earlier({ match: { deal } }) {
      if (!deal.canTakeBack) return "";
      deal.takeBack();
      return "your last move";
    },
    carry(game, { match, ...preferences }) {
      Object.assign(game, preferences);
      game.match.forced = match.forced;
      game.match.applyRules();
    },
  });
}

/** The address says which game is on the table, so the browser's Back and Forward move between them. */
function followAddress() {
  damage.hide();
  if (seated === guest) sit(own);
  const linked = /[#&]deal=/i.test(location.hash) && Link.read("play");
  if (!linked) return;
  root.scrollIntoView();
  const deal = Deal.read(linked);
  if (Link.fragment(deal.write()) !== Link.fragment(guest.value.match.deal.write())) {
    const match = Object.assign(new Match(Tiles.mask(deal.hands[0]), deal.forced), { deal });
    guest.replace({ ...guest.fresh(), match });
  }
  sit(guest);
  const isPlayedHere = guest.steps("undo").length > 0;
  if (deal.phase === "over" && !isPlayedHere) review(deal, [Dom.button("Play this deal yourself", replay)]);
}

function replay() {
  guest.step("starting the deal again", ({ match }) => {
    match.deal = new Deal(match.deal.hands, match.deal.shaker, match.forced);
  });
  sit(guest);
}

function goHome() {
  Link.advance();
  Link.write("play", {});
  sit(own);
}

/** @param {History<Game>} history */
function sit(history) {
  seated = history;
  if (seated === guest) visiting.show("A shared deal. Your game is safe.", Dom.button("Back to my game", goHome));
  else visiting.hide();
  root.classList.toggle("visiting", seated === guest);
  reveal(".board");
  board.lead();
}

/** @param {Deal} deal @param {HTMLElement[]} exits */
function review(deal, exits) {
  board.computer.pause();
  new Review(Dom.find(".review", root), deal, exits);
  reveal(".review");
}

/** @param {string} selector */
function reveal(selector) {
  const shown = Dom.find(selector, root);
  if (!shown.hidden) return;
  for (const part of Dom.all(".board, .review", root)) part.hidden = part !== shown;
  shown.focus({ preventScroll: true });
  root.scrollIntoView();
}

function onward() {
  if (seated === guest) return "Back to my game";
  if (board.match.winners >= 0) return "New game";
  return board.match.deal.phase === "passed" ? "Shake again" : "Next hand";
}

function proceed() {
  if (seated === guest) goHome();
  else if (board.match.winners >= 0) board.act(newGame, "starting a new game");
  else board.act(() => board.match.nextHand(), "the next deal");
}

function newGame() {
  own.value.match = new Match(Random.seed(), own.value.match.forced);
}

/** A change of house rule reaches the game once, so that the reader can still choose otherwise here. */
function followHouse() {
  const rule = House.rules ? House.value("all-pass") : undefined;
  if (rule !== own.value.followed) {
    own.update((game) => {
      game.followed = rule;
      game.match.forced = rule === "forced-bid";
      game.match.applyRules();
    });
  }
  showSettings();
  board.show();
}

function changed() {
  if (seated === guest) Link.write("play", board.match.deal.write());
  showSettings();
}

function showSettings() {
  paceField.value = own.value.pace;
  forcedField.value = board.match.forced ? "yes" : "";
  resetButton.hidden = seated === guest;
  Dom.find(".unsaved", root).hidden = own.isKept;
}

paceField.addEventListener("change", () => {
  own.update((game) => Object.assign(game, { pace: paceField.value }));
  board.show();
});
forcedField.addEventListener("change", () => {
  own.sync();
  board.act(() => Object.assign(board.match, { forced: forcedField.value === "yes" }));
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
addEventListener("pageshow", showSettings);
own.store(); // so that a reload does not deal again
House.watch(followHouse);
Link.watch(() => damage.guard(followAddress, "The deal in this link cannot be opened. "));
