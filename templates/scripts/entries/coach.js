import { Later } from "../book/later.js";
import { Notation } from "../game/notation.js";
import { Reasons } from "../game/reasons.js";
import { Tiles } from "../game/tiles.js";
import { Tricks } from "../game/tricks.js";
import { viewOf } from "../practice/turn.js";
import { Counts } from "../practice/views/counts.js";
import { Thinker } from "../practice/views/thinker.js";
import { Draw } from "../ui/draw.js";

/** @import { Compare } from "../book/turns.js" */

// Says how a reader's tile compares with the book's. Loaded on first use.

/** @type {Compare} */
async function compare(turn, name, isLesson, signal) {
  const [call, view] = [Notation.contract(turn.call), viewOf(turn)];
  const [tile, books] = [name, turn.chosen].map(Tiles.named);
  const led = view.played[view.played.length - (view.played.length % call.players.length)];
  if (!Tiles.has(Tricks.legal(call, view.hand, led), tile)) {
    return [Draw.sentence(`Not allowed. ${Reasons.choice(call, led ?? tile, turn.hand.map(Tiles.named)).duty}`)];
  }
  if (isLesson) return [Draw.sentence(`The ${name} is allowed, but this time play the ${turn.chosen}.`)];
  const judgement = await Thinker.ask("weigh", view, signal);
  return [
    Draw.sentence(`${Counts.verdict(judgement, tile, books)} Play the book’s ${turn.chosen} to go on.`),
    Counts.details(judgement, tile),
  ];
}

Later.handOver(compare);
