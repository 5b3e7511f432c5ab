import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { Habits } from "../../web/coach/habits/habits.js";
import { Turn } from "../../web/coach/habits/turn.js";
import { Hints } from "../../web/coach/hints.js";
import { Player } from "../../web/coach/player.js";
import { Bidder } from "../../web/engine/bidder.js";
import { SeatView } from "../../web/engine/seat-view.js";
import { Notation } from "../../web/game/notation.js";
import { Tiles } from "../../web/game/tiles.js";

/** @import { Choice } from "../../web/engine/judge.js" */

// The site's player on standard input and output: a JSON line in, and a tile or the chances out. See docs/lab.md.
const { values } = parseArgs({ options: { habits: { type: "boolean", default: false } } });

/** A program often asks for the chances and then for the tile. @type {{ asked?: string, choices: Choice[] }} */
let latest = { choices: [] };

/** @param {View} view */
function choicesIn(view) {
  const asked = JSON.stringify(view);
  if (asked !== latest.asked) latest = { asked, choices: Player.weigh(view).choices };
  return latest.choices;
}

/** @param {string} line */
function answer(line) {
  const { hand: tiles, trump, bids, played, special, forced, ask } = JSON.parse(line);
  const hand = Tiles.mask(Notation.tiles(tiles.join(" ")));
  /** @type {Answers} */
  const rules = forced ? { "all-pass": "forced-bid" } : {};
  if (values.habits && ask) throw new Error("The habits choose a tile, but answer no other question.");
  if (ask === "bid") return JSON.stringify(bidAt({ hand, bids, rules }));
  /** @type {View} */
  const view = {
    hand,
    call: Notation.contract(trump).name,
    bid: Math.max(...bids),
    bids,
    rules,
    special,
    played: Notation.tiles(played.join(" ")),
  };
  if (values.habits) return Tiles.name(Habits.choose(new Turn(new SeatView(view).packed, hand)));
  if (!ask) return Tiles.name(choicesIn(view)[0].tile);
  if (ask === "hint") {
    const { tile, reason } = Hints.tile(view);
    return JSON.stringify({ tile: Tiles.name(tile), reason });
  }
  if (ask !== "chances") throw new Error("“ask” may be chances, hint or bid.");
  return JSON.stringify(Object.fromEntries(choicesIn(view).map(({ tile, chance }) => [Tiles.name(tile), chance])));
}

/** @param {AuctionView} turn */
function bidAt(turn) {
  if (Tiles.size(turn.hand) !== Tiles.HAND) throw Notation.wrongNumber("A hand", Tiles.HAND, Tiles.list(turn.hand));
  const { bid, call } = Bidder.choose(turn);
  return { bid, call };
}

for await (const line of createInterface({ input: process.stdin })) {
  try {
    console.log(answer(line));
  } catch (error) {
    console.log(`error: ${error instanceof Error ? error.message : error}`);
  }
}
