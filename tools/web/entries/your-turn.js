import { replyTo } from "../exercises/reply.js";
import { Tiles } from "../game/tiles.js";
import { BothWays } from "../ui/both-ways.js";
import { Draw } from "../ui/draw.js";
import { JudgeWorker } from "../ui/judge-worker.js";
import { LazyScripts } from "../ui/lazy-scripts.js";

// Says how a reader's tile compares with the book's. It is loaded on first use.
/** @type {import("../exercises/your-turn.js").Compare} */
async function compare(option, books, view, signal) {
  if (option.verdict === "refused") return [replyTo(option)];
  if (!view) return [Draw.sentence(`The ${option.name} is allowed, but this time play the ${books}.`)];
  const own = Tiles.named(option.name);
  const { says, contrast } = await JudgeWorker.ask("compare", { view, own, books: Tiles.named(books) }, signal);
  const sentence = Draw.sentence(`${says} Play the ${books} to go on.`);
  return contrast ? [sentence, BothWays.folded(contrast)] : [sentence];
}

LazyScripts.handOver(compare);
