/// <reference path="../data/pulls.d.ts" />
/// <reference path="../ui/tool.js" />
/// <reference path="../ui/picker.js" />

/** Looks up the clean pull for any holding. `ranks` lists the trumps held, with 1 the top. */
const Pull = {
  tool: new Tool("pull"),

  start() {
    const { tool } = Pull;
    /** @param {Tile} _ @param {number} place */
    const toggle = (_, place) => {
      const [ranks, rank] = [[...tool.state.ranks], String(place + 1)];
      tool.change({
        ranks: (ranks.includes(rank) ? ranks.filter((r) => r !== rank) : [...ranks, rank]).sort().join(""),
      });
    };
    const picker = new Picker(tool.root, toggle, RULES.calls.sixes.ranking[6]);
    tool.start({
      blank: { trump: "sixes", ranks: "" },
      example: { trump: "fours", ranks: "1357" },
      back: ({ ranks }) => ({ ranks: ranks.slice(0, -1) }),
      show({ ranks }) {
        const call = tool.call();
        if (!call || call.trump === null) throw new Refusal("Choose a trump suit: follow me has none to pull.");
        if (!/^1?2?3?4?5?6?7?$/.test(ranks))
          throw new Refusal(`“${ranks}” is not a holding: list ranks 1 to 7, in order.`);
        const places = [...ranks].map((rank) => Number(rank) - 1);
        picker.tiles = call.ranking[call.trump];
        picker.show(
          call,
          places.map((place) => picker.tiles[place]),
        );
        if (!ranks) return tool.answer.prompt("Tap the trumps you hold. The highest is on the left.");
        const { shown, exact } = PULLS[Tiles.mask(places)];
        const detail =
          exact === "1" ? "It cannot fail." : `That is exactly ${exact} of the ways the other tiles can lie.`;
        tool.answer.give(`Clean pull: ${shown}.`, detail);
        Dom.set(Dom.find("b", tool.answer.band), { "data-figure": `pull.ranks_${ranks}` });
      },
    });
  },
};

Pull.start();
