import { HouseRules } from "../game/house-rules.js";
import { Random } from "../game/random.js";
import { Tiles } from "../game/tiles.js";
import { History } from "../ui/history.js";
import { House } from "../ui/house.js";
import { Computer } from "./computer.js";
import { Daily } from "./daily.js";
import { Match } from "./match.js";

/** @import { Deal } from "../game/deal.js" */
/** @import { Game } from "./match.js" */

/** @param {any} data @returns {Game} */
function readGame({ match, pace, followed, daily, order, helped }) {
  return {
    match: Match.read(match),
    pace: Object.keys(Computer.PAUSE_MS).includes(pace) ? pace : "steady",
    followed,
    helped,
    daily: daily && Daily.read(daily),
    order: Array.isArray(order) ? order.map(Number) : undefined,
  };
}

/** Someone with no game yet may well be new to it, and starts at the gentle table. */
const firstGame = () => readGame({ match: new Match(Random.seed(), new HouseRules(), true).toJSON() });

/** @param {Game} game */
function takeBack({ match: { deal } }) {
  if (!deal.canTakeBack) return "";
  deal.takeBack();
  return "your last move";
}

/** The reader's rules, but with what they chose in the game for when all four pass. @param {Match} match */
const tablesRules = ({ rules }) => House.rules.forcing(rules.isForced);

/** The three games that can be on the table. The hand of the day is played beside the reader's own game, and so is a
 * deal from a link, for as long as the tab lasts. Neither replaces it. */
export class Seating {
  constructor() {
    this.games = { own: this.keep("game"), daily: this.keep("daily"), guest: this.keep("game", true) };
    /** @type {"own" | "daily" | "guest"} */
    this.seated = "own";
  }

  /** @param {string} name @returns {History<Game>} */
  keep(name, inTab = false) {
    return new History(name, readGame, firstGame, {
      inTab,
      earlier: takeBack,
      carry: (game, { match, ...preferences }) => {
        Object.assign(game, preferences);
        game.match.gentle = match.gentle;
        game.match.adopt(this.seated === "own" ? tablesRules(match) : match.rules);
        Seating.lean(game, "a move taken back");
      },
    });
  }

  /** That of the game on the table. */
  get history() {
    return this.games[this.seated];
  }

  get match() {
    return this.history.value.match;
  }

  get pace() {
    return this.games.own.value.pace;
  }

  /** Whether the reader has made a move in a game of their own. */
  get hasOwnGame() {
    const { deal, number } = this.games.own.value.match;
    return number > 0 || deal.canTakeBack;
  }

  /** Whether a linked deal is the one that this tab has been playing. @param {Deal} deal */
  isGuest(deal) {
    return JSON.stringify(deal.write()) === JSON.stringify(this.games.guest.value.match.deal.write());
  }

  /** @param {Deal} deal */
  invite(deal) {
    if (this.isGuest(deal)) return;
    const match = Object.assign(new Match(Tiles.mask(deal.hands[0]), deal.rules), { deal });
    this.games.guest.replace({ ...firstGame(), match });
  }

  /** Takes note that the reader had help with the hand. @param {Game} game @param {string} help */
  static lean(game, help) {
    game.helped = Tiles.mask(game.match.deal.hands[0]);
    game.daily?.lean(help);
  }

  /** @param {Game} game */
  static startAgain(game) {
    game.match = new Match(Random.seed(), tablesRules(game.match), game.match.gentle);
  }

  /** A change in the rule on all passing reaches the game once, so that the reader can still choose otherwise there. */
  followHouse() {
    const rule = House.isChosen ? House.rules.value("all-pass") : undefined;
    this.games.own.update((game) => {
      game.match.adopt(rule === game.followed ? tablesRules(game.match) : House.rules);
      game.followed = rule;
    });
  }
}
