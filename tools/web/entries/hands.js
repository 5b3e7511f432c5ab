import { Commentary } from "../coach/commentary.js";
import { Auction } from "../game/auction.js";
import { Deal } from "../game/deal.js";
import { Layouts } from "../game/layouts.js";
import { Position } from "../game/position.js";
import { Random } from "../game/random.js";
import { Terms } from "../game/terms.js";
import { Tracking } from "../game/tracking.js";
import { DealView } from "../ui/deal-view.js";

// The modules for playing through a whole hand. They travel once, and the tools' own scripts leave them out.
Object.assign(globalThis, {
  texas42_hands: { Auction, Commentary, Deal, DealView, Layouts, Position, Random, Terms, Tracking },
});
