/// <reference path="../bidding/verdict.js" />
/// <reference path="../game/random.js" />
/// <reference path="../ui/tool.js" />
/// <reference path="../ui/picker.js" />

/** Seven tiles in; a bid, a call and the reasons out. */
const Evaluator = {
  tool: new Tool("evaluator"),
  chosen: Dom.find("#evaluator_tool .chosen"),

  start() {
    const { tool } = Evaluator;
    const picker = new Picker(tool.root, (tile) =>
      tool.answer.guard(() => tool.change({ hand: Picker.toggled(tool.state.hand, tile, Tiles.HAND) })),
    );
    tool.action("deal", () => tool.change({ hand: Notation.write(new Random(Random.seed()).deal()[0]) }));
    tool.start({
      blank: { hand: "", standing: "", by: "" },
      example: { hand: "6-6,6-5,6-4,6-1,3-3,2-1,2-0" },
      back: ({ hand }) => ({ hand: Tool.withoutLast(hand) }),
      show(state) {
        /** @type {Tile[]} */
        let hand = [];
        try {
          hand = Notation.tiles(state.hand);
        } finally {
          // Text that is refused shows as no tiles, not as the last good ones.
          picker.show(null, hand);
          Dom.fill(Evaluator.chosen, Draw.row(hand, null, { places: Tiles.HAND }));
        }
        const [situation, wanting] = [Evaluator.situation(state), Picker.wanting(hand)];
        if (wanting) tool.answer.prompt(wanting);
        else Evaluator.showVerdict(Tiles.mask(hand), situation);
      },
    });
  },

  /** @param {State} state @returns {Situation} */
  situation({ standing, by }) {
    if (!["", "partner", "forced"].includes(by)) throw new Refusal(`This link looks damaged: “${by}” is not a bidder.`);
    return { standing: Notation.bid(standing), partner: by === "partner", forced: by === "forced" };
  },

  /** @param {Mask} mask @param {Situation} situation */
  showVerdict(mask, situation) {
    const { tool } = Evaluator;
    const { call, bid, headline, advice, rank, options } = Verdict.of(mask, situation);
    const hand = Tiles.inOrder(mask, call);
    const steps = Steps.of(options[0]).map(({ title, tiles, lines }) =>
      Dom.make(
        "li",
        Dom.make("b", title),
        tiles.length > 0 && Draw.row(hand, call, { picked: tiles }),
        ...lines.map((line) => Draw.sentence(line)),
      ),
    );
    Dom.fill(Evaluator.chosen, Draw.row(hand, call));
    tool.answer.give(`${headline}.`, advice, tool.why());
    Dom.fill(
      tool.result,
      Dom.make("h2", bid ? `${headline} and name ${call.spoken}` : headline),
      Dom.make("p", `${rank} This is advice, not a chance of winning.`),
      Dom.make("ol.steps", ...steps),
      Dom.make("h3", "All nine calls"),
      Draw.table("table", ["Call", "Worries", "Worth"], options.map(Evaluator.optionRow)),
    );
    Dom.set(tool.result, { "data-call": call.name, "data-bid": bid || "pass" });
  },

  /** @param {Weighing} option @returns {[string, ...HTMLElement[]]} */
  optionRow: ({ call, laydown, worries, ceiling }) => [
    Words.capital(call.spoken),
    Dom.make("td", laydown ? "Laydown" : String(worries)),
    Dom.make("td", Words.capital(Words.bid(ceiling))),
  ],
};

Evaluator.start();
