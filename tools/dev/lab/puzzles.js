import { parseArgs } from "node:util";
import { Notation } from "../../../templates/scripts/game/notation.js";
import { Random } from "../../../templates/scripts/game/random.js";
import { Tiles } from "../../../templates/scripts/game/tiles.js";
import { Judge } from "../../../templates/scripts/player/judge.js";
import { Margins } from "../../../templates/scripts/player/margins.js";
import { Contracts } from "./contracts.js";

// Finds endings in which one tile is clearly best, and prints each as a line of JSON. The build counts them exactly.
const { values } = parseArgs({
  options: { deals: { type: "string", default: "200" }, seed: { type: "string", default: "1" } },
});
/** By how much the answer must beat every other tile. */
const CLEAR = 0.25;

for (let number = 0; number < Number(values.deals); number++) {
  const deal = Contracts.bid(new Random(Number(values.seed), number));
  while (deal.position().outcome === "open") {
    const view = deal.view();
    const { choices } = Judge.weigh(view);
    const [best, ...rest] = choices;
    if (Tiles.size(view.hand) <= 4 && rest.length && rest.every(({ chance }) => best.chance - chance >= CLEAR)) {
      const found = {
        trump: view.call,
        bid: view.bid,
        bidder: (deal.bidder - deal.turn + 4) % 4,
        hand: Notation.write(Tiles.list(view.hand)),
        played: Notation.write(view.played),
        won: Object.fromEntries(choices.map(({ tile, chance }) => [Tiles.name(tile), Margins.inHundred(chance)])),
      };
      console.log(JSON.stringify(found));
    }
    deal.play(best.tile);
  }
}
