/// <reference path="../game/tracking.js" />
/// <reference path="../ui/tool.js" />
/// <reference path="../ui/picker.js" />
/// <reference path="../ui/findings.js" />

/** Follows a hand tile by tile. */
const Tracker = {
  tool: new Tool("tracker"),
  chosen: Dom.find("#tracker_tool .chosen"),
  /** Whether the latest tile is one that cannot have been played. */
  endsInFault: false,

  start() {
    const { tool } = Tracker;
    const picker = new Picker(tool.root, (tile) => tool.answer.guard(() => Tracker.tap(tile)));
    tool.start({
      blank: { trump: "", hand: "", leader: "0", bid: "", played: "" },
      example: {
        trump: "fives",
        hand: "5-5,6-5,5-3,5-1,4-4,6-2,2-1",
        bid: "31",
        played: "5-5,5-0,5-2,3-0,6-5,5-4,3-2,1-0,4-4,6-1,4-1,4-0",
      },
      back: ({ hand, played }) => ({ hand: played ? hand : Tool.withoutLast(hand), played: Tool.withoutLast(played) }),
      show: (state) => Tracker.show(state, picker),
    });
  },

  /** @param {Tile} tile */
  tap(tile) {
    const { tool } = Tracker;
    const { hand, played } = tool.state;
    const isReady = Notation.tiles(hand).length === Tiles.HAND && tool.call();
    if (!isReady) return tool.change({ hand: Picker.toggled(hand, tile, Tiles.HAND) });
    const tiles = Notation.tiles(played);
    if (tiles.includes(tile))
      throw new Refusal(`The ${Tiles.name(tile)} has been played already. Undo takes a tile back.`);
    // A tap after a fault corrects it.
    const sound = Tracker.endsInFault ? tiles.slice(0, -1) : tiles;
    tool.change({ played: Notation.write([...sound, tile]) });
  },

  /** @param {State} state @param {Picker} picker */
  show(state, picker) {
    const { tool } = Tracker;
    Tracker.endsInFault = false;
    const [call, hand, played] = [tool.call(), Notation.tiles(state.hand), Notation.tiles(state.played)];
    const [bidder, bid] = [Notation.seat(state.leader || "0"), Notation.bid(state.bid)];
    if (hand.length !== Tiles.HAND || !call) {
      picker.show(call, hand);
      Dom.fill(Tracker.chosen, Draw.row(hand, call, { places: Tiles.HAND }));
      return tool.answer.prompt(Picker.wanting(hand) || "Now choose what is trump, above.");
    }

    const { course, layouts, fault } = Tracking.follow(call, bidder, hand, played);
    const gone = Tiles.list(course.gone);
    const { leader, tiles } = course.latest;
    picker.show(call, Tiles.list(Tiles.mask(hand) & ~course.gone), gone);
    Dom.fill(Tracker.chosen, Draw.trick(tiles, call, Draw.seatsFrom(leader)));
    Dom.fill(tool.result, ...Findings.all(course, layouts, bid));
    Dom.set(tool.result, { "data-outcome": bid ? course.outcome(bid) : null });
    if (!fault) return tool.answer.give(Tracker.next(course), Tracker.summary(course, layouts, bid), tool.why("Odds"));
    Tracker.endsInFault = played.length === gone.length + 1;
    const undo = () => {
      tool.change({ played: Notation.write(played.slice(0, gone.length)) });
      picker.buttons.find((button) => button.tabIndex === 0)?.focus({ preventScroll: true });
    };
    tool.answer.complain(fault, Dom.button("Undo it", undo, "button.undo"));
  },

  /** @param {Course} course */
  next({ gone, turn, table }) {
    if (gone === Tiles.ALL) return "The hand is over.";
    return `${turn ? RULES.seats[turn] : "You"} to ${table.length ? "play" : "lead"}.`;
  },

  /** @param {Course} course @param {Layouts} layouts @param {number} bid */
  summary(course, layouts, bid) {
    const trumps = Tiles.size(Tiles.mask(layouts.tiles) & course.call.trumps);
    const outcome = bid ? course.outcome(bid) : "open";
    const score = `Your side has ${course.points[0]}, theirs ${course.points[1]}.`;
    if (outcome !== "open") return `${score} The bid is ${outcome}.`;
    return course.call.trumps ? `${score} Trumps out: ${trumps || "none"}.` : score;
  },
};

Tracker.start();
