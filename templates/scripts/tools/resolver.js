/// <reference path="../game/reasons.js" />
/// <reference path="../ui/tool.js" />
/// <reference path="../ui/picker.js" />

/** Who wins this trick, and did I have to play that? */
const Resolver = {
  tool: new Tool("resolver"),
  chosen: Dom.find("#resolver_tool .chosen"),

  start() {
    const { tool } = Resolver;
    const picker = new Picker(tool.root, (tile) => {
      const room = tool.state.ask ? 1 + Tiles.HAND : Tricks.SIZE;
      tool.answer.guard(() => tool.change({ tiles: Picker.toggled(tool.state.tiles, tile, room) }));
    });
    tool.start({
      blank: { ask: "", trump: "", tiles: "" },
      keeps: ["ask"],
      get example() {
        const trick = { ask: "", trump: "sixes", tiles: "4-3,4-4,6-4,4-1" };
        return tool.state.ask ? { ask: "follow", trump: "fives", tiles: "6-6,6-5,6-2,3-1" } : trick;
      },
      back: ({ tiles }) => ({ tiles: Tool.withoutLast(tiles) }),
      show({ ask, tiles: text }) {
        const label = ask ? "Or type the tile led, then your hand" : "Or type the four tiles, in order";
        Dom.fill(Dom.find(".field span", tool.root), label);
        picker.show(picker.call ?? null, []);
        Dom.fill(Resolver.chosen, Draw.trick([], null));
        const [call, tiles] = [tool.call(), Notation.tiles(text)];
        picker.show(call, tiles);
        if (ask && ask !== "follow") throw new Refusal(`This link looks damaged: “${ask}” is not a question here.`);
        (ask ? Resolver.showLegal : Resolver.showTrick)(call, tiles);
      },
    });
  },

  /** @param {Call | null} call @param {Tile[]} tiles */
  showTrick(call, tiles) {
    const { tool } = Resolver;
    if (tiles.length > Tricks.SIZE) throw Notation.wrongNumber("A trick", Tricks.SIZE, tiles);
    Dom.fill(Resolver.chosen, Draw.trick(tiles, call));
    if (!call) return tool.answer.prompt("Choose what is trump, then tap the tiles in the order they were played.");
    if (!tiles.length) return tool.answer.prompt("Tap the tile that was led.");
    const winner = Tricks.winner(call, tiles);
    const best = Tiles.name(tiles[winner]);
    const led = `${Words.capital(RULES.suits[call.leads[tiles[0]]])} were led.`;
    const reasons = Draw.reasons(Reasons.chain(call, tiles));
    if (tiles.length < Tricks.SIZE) {
      tool.answer.prompt(`${led} The ${best} is ahead, with ${Tricks.SIZE - tiles.length} more to play.`);
      Dom.fill(tool.result, Dom.make("h2", "So far"), reasons);
      return;
    }
    const points = Tricks.points(tiles);
    const headline = `The ${best} wins ${Words.counted(points, "point")}.`;
    tool.answer.give(headline, led, tool.why());
    Dom.fill(tool.result, Draw.sentence(headline, "h2"), reasons);
    Dom.set(tool.result, { "data-winner": winner, "data-points": points });
  },

  /** @param {Call | null} call @param {Tile[]} tiles */
  showLegal(call, [led, ...hand]) {
    const { tool } = Resolver;
    if (hand.length > Tiles.HAND) throw Notation.wrongNumber("A hand", "1 to 7", hand);
    const legal = call ? Tiles.list(Tricks.legal(call, Tiles.mask(hand), led)) : hand;
    Dom.fill(
      Resolver.chosen,
      Dom.make(
        "div.lead-and-hand",
        Dom.make("span.row-label", "Led"),
        Dom.make("span.row-label", "Your hand"),
        Draw.row(led === undefined ? [] : [led], call, { places: 1 }),
        Draw.row(hand, call, { picked: legal, places: Tiles.HAND }),
      ),
    );
    if (!call) return tool.answer.prompt("Choose what is trump, then tap the tile that was led.");
    if (led === undefined) return tool.answer.prompt("Tap the tile that was led.");
    if (!hand.length) return tool.answer.prompt("Now tap each tile that you were holding.");
    const reasons = Reasons.following(call, led, hand);
    tool.answer.give("", reasons[1], tool.why());
    Dom.fill(tool.result, Dom.make("h2", "What you may play"), Draw.reasons(reasons));
    Dom.set(tool.result, { "data-legal": Notation.write(legal) });
  },
};

Resolver.start();
