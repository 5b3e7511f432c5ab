import { RULES } from "../data/rules.js";
import { Layouts } from "./layouts.js";
import { Position } from "./position.js";
import { Terms } from "./terms.js";
import { Tiles } from "./tiles.js";
import { Words } from "./words.js";

/** Follows a hand from your seat, stopping at the first play that cannot be right. */
export const Tracking = {
  /** @param {Call} call @param {Seat} bidder @param {Tile[]} hand @param {Tile[]} played
   * @param {number} bid 0 if it is not known @returns {{ position: Position, layouts: Layouts, fault: string }} */
  follow: (call, bidder, hand, played, bid = 0) => Tracking.under(new Terms({ call, bid, bidder }), hand, played),

  /** @param {Terms} terms @param {Tile[]} hand @param {Tile[]} played
   * @returns {{ position: Position, layouts: Layouts, fault: string }} */
  under(terms, hand, played) {
    const position = new Position(terms);
    const held = () => Tiles.mask(hand) & ~position.gone;
    /** @param {number} sound how many plays stand @param {string} fault */
    const stop = (sound, fault) => {
      const earlier = Tracking.under(terms, hand, played.slice(0, sound));
      return { ...earlier, fault: earlier.fault || fault };
    };
    let seat = terms.leader;
    for (const [index, tile] of played.entries()) {
      seat = position.turn;
      const fault =
        seat === 0 ? Tracking.ownFault(position, held(), tile) : Tracking.otherFault(position, held(), tile);
      if (fault) return stop(index, fault);
      position.play(tile);
    }
    const layouts = new Layouts(position, 0, held());
    if (layouts.total) return { position, layouts, fault: "" };
    return stop(played.length - 1, Tracking.misfit(layouts, seat, played[played.length - 1]));
  },

  /** Each other trump, and each other leader, under which all the plays could be right.
   * @param {Call} call @param {Seat} leader @param {Tile[]} hand @param {Tile[]} played
   * @returns {{ call: Call, leader: Seat }[]} */
  alternatives(call, leader, hand, played) {
    const withOtherCalls = Object.values(RULES.calls).map((other) => ({ call: other, leader }));
    const withOtherLeaders = RULES.seats.map((_, other) => ({ call, leader: other }));
    const candidates = [...withOtherCalls, ...withOtherLeaders];
    return candidates.filter((fit) => !Tracking.follow(fit.call, fit.leader, hand, played).fault);
  },

  /** A new void can leave the unseen tiles with nowhere to be.
   * @param {Layouts} layouts @param {Seat} seat @param {Tile} tile @returns {string} */
  misfit(layouts, seat, tile) {
    const stranded = layouts.tiles.filter((unseen) => !RULES.seats.some((_, at) => layouts.fits(unseen, at)));
    const why = stranded.length
      ? `nobody could hold the ${Tiles.name(stranded[0])}`
      : "the unseen tiles would not fit the voids";
    return `If ${RULES.seats[seat]} played the ${Tiles.name(tile)}, ${why}: a renege, or a slip.`;
  },

  /** @param {Position} position @param {Mask} hand @param {Tile} tile */
  ownFault(position, hand, tile) {
    const { call, table } = position;
    if (!Tiles.has(hand, tile)) return `It is your turn, and the ${Tiles.name(tile)} is not in your hand: a slip.`;
    const legal = position.legal(hand);
    if (Tiles.has(legal, tile)) return "";
    if (!table.length) return Words.say("must_lead_trump");
    const suit = RULES.suits[call.leads[table[0]]];
    const followers = Tiles.listed(Tiles.list(legal), "or");
    return `The ${Tiles.name(tile)} is a renege, or a slip: you must follow ${suit} with the ${followers}.`;
  },

  /** @param {Position} position @param {Mask} hand @param {Tile} tile */
  otherFault({ call, turn, voids }, hand, tile) {
    const who = RULES.seats[turn];
    const name = Tiles.name(tile);
    if (Tiles.has(hand, tile)) return `It is ${who}’s turn, and the ${name} is in your own hand: a slip.`;
    const shown = [...voids[turn]].find(([suit]) => Tiles.has(call.follows[suit], tile));
    if (!shown) return "";
    const [suit, trick] = shown;
    return `${who} showed out of ${RULES.suits[suit]} on trick ${trick}, so the ${name} is a renege, or a slip.`;
  },
};
