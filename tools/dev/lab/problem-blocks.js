import { Habits } from "../../web/coach/habits/habits.js";
import { Turn } from "../../web/coach/habits/turn.js";
import { RULES } from "../../web/data/rules.js";
import { SeatView } from "../../web/engine/seat-view.js";
import { Notation } from "../../web/game/notation.js";
import { Tiles } from "../../web/game/tiles.js";

/** @import { Problem } from "../../web/coach/problems/counts.js" */

/** @param {Tile[]} tiles */
const spaced = (tiles) => tiles.map(Tiles.name).join(" ");

/** The habit that an answer keeps, or the one to which it is an exception. @param {Problem} problem */
function habitLine({ hand, call, bids, played, answers }) {
  if (!call) return "";
  const { packed } = new SeatView({ hand, call, bid: Math.max(...bids), bids, played });
  const rulings = Habits.at(new Turn(packed, hand));
  const right = Tiles.mask(answers.map(Tiles.named));
  const broken = rulings.find(({ kept }) => (kept & right) === 0);
  if (broken) return `exception: ${broken.habit.name}\n`;
  return rulings.length ? `habit: ${rulings[rulings.length - 1].habit.name}\n` : "";
}

/** @param {Problem} problem */
function counts(problem) {
  const { won, shaken } = problem;
  const games = Object.entries(won).sort((a, b) => b[1] - a[1]);
  const wonLine = `won: ${games.map((pair) => pair.join(" ")).join(", ")}\n`;
  const shakenLine = shaken ? `shaken: ${shaken}\n` : "";
  return wonLine + shakenLine + habitLine(problem);
}

/** Problems as a page holds them. The build is what checks them; this reads only what it has passed. */
export const Blocks = {
  PATTERN: /^```problem\n.*?^```$/gms,

  /** @param {string} block @returns {Problem} */
  read(block) {
    /** A field's value, which may go on over indented lines. @param {string} key */
    const field = (key) => {
      const found = block.match(new RegExp(`^${key}: *(.*(?:\\n +.*)*)`, "m"));
      return found ? found[1].replace(/\s+/g, " ") : "";
    };
    /** @param {string} key */
    const items = (key) => field(key).split(/, */).filter(Boolean);
    const trump = field("trump");
    const won = items("won").map((item) => item.split(" "));
    return {
      shaker: Notation.seat(field("shaker")),
      bids: items("auction").map(Notation.bid),
      call: trump ? Notation.contract(trump).name : "",
      played: Notation.tiles(field("played")),
      hand: Tiles.mask(Notation.tiles(field("hand"))),
      won: Object.fromEntries(won.map(([choice, games]) => [choice, Number(games)])),
      shaken: Number(field("shaken")),
      answers: items("answer"),
    };
  },

  /** @param {Problem} problem */
  write(problem) {
    const { shaker, bids, call, played, hand, answers } = problem;
    const size = call ? Notation.contract(call).players.length : 1;
    const tricks = [];
    for (let at = 0; at < played.length; at += size) tricks.push(spaced(played.slice(at, at + size)));
    const fields = {
      shaker: RULES.seats[shaker].toLowerCase(),
      auction: bids.map((bid) => bid || "pass").join(", "),
      trump: call,
      played: tricks.join("\n  "),
      hand: spaced(Tiles.list(hand)),
    };
    const given = Object.entries(fields).filter(([, value]) => value !== "");
    const lines = given.map(([key, value]) => `${key}: ${value}\n`);
    return `\`\`\`problem\n${lines.join("")}${counts(problem)}answer: ${answers.join(", ")}\nnote:\n\`\`\``;
  },

  /** The same block, with other counts. @param {string} block @param {Problem} problem */
  recounted: (block, problem) =>
    block.replace(/^(shaken|habit|exception):.*\n/gm, "").replace(/^won:.*\n(?: +.*\n)*/m, counts(problem)),
};
