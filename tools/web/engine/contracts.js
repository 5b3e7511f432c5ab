import { Sum } from "../bidding/sums.js";
import { RULES } from "../data/rules.js";
import { Tiles } from "../game/tiles.js";
import { BID_CLASSES } from "./bid-classes.js";
import { ContractTables } from "./contract-tables.js";
import { PackedPosition } from "./packed-position.js";
import { NETWORK } from "./trained-network.js";

/** A bid and its call, with what each seat said in the auction if that is known, counting from the one who leads.
 * @typedef {{ call: Call, bid: number, bidClasses?: number[] }} Contract */
/** @typedef {{ made: boolean, played: Tile[], taken: number | null }} Played `taken` is the bidders' points, if wanted */

const UNHEARD = RULES.seats.map(() => BID_CLASSES.unknown);

/** @param {Contract} contract */
const opening = ({ call, bid, bidClasses = UNHEARD }) => new PackedPosition(ContractTables.of(call), bid, bidClasses);

/** Plays on from a hand that is decided, and gives all the points that the bidders take in the rest of it.
 * @param {PackedPosition} position @param {Mask[]} hands */
function pointsInTheRest(position, hands) {
  let taken = 0;
  while (position.rest) {
    const needed = position.reopen().toMake;
    NETWORK.playOut(position, hands);
    taken += needed - position.toMake;
  }
  return taken;
}

/** Whole hands, played by the network from the first lead. */
export const Contracts = {
  /** The network's guess at a contract's chance, before any deal is played. @param {Mask} hand @param {Contract} contract */
  guess: (hand, contract) => NETWORK.chance(NETWORK.consider(opening(contract), hand)),

  /** Plays one deal, with each seat seeing only its own tiles.
   * @param {ArrayLike<Mask>} hands @param {Seat} leader @param {Contract} contract @returns {Played} */
  play(hands, leader, contract, countsPoints = false) {
    const { call, bid } = contract;
    if (RULES.calls[call.name] && new Sum(hands[leader], call).laydown) {
      return { made: true, played: [], taken: RULES.mark };
    }
    const fromLeader = RULES.seats.map((_, turns) => hands[(leader + turns) % 4]);
    const position = opening(contract);
    const played = NETWORK.playOut(position, fromLeader);
    const made = position.isWonBy(0);
    if (!countsPoints || call.aim !== "points") return { made, played, taken: null };
    const [target] = call.goals[bid];
    const takenSoFar = target - position.toMake;
    return { made, played, taken: takenSoFar + pointsInTheRest(position, fromLeader) };
  },

  /** @param {Mask} hand */
  doublesIn: (hand) => Tiles.size(hand & RULES.calls.doubles.trumps),
};
