import { PULLS } from "../data/pulls.js";
import { RULES } from "../data/rules.js";
import { Refusal } from "../game/refusal.js";
import { Tiles } from "../game/tiles.js";
import { Words } from "../game/words.js";
import { Dom } from "../ui/dom.js";
import { Picker } from "../ui/picker.js";
import { Settings } from "../ui/settings.js";
import { Tool } from "../ui/tool.js";

// Looks up the clean pull for any holding. `ranks` lists the trumps held, with 1 the top.
const tool = new Tool("pull", {
  example: { trump: "fours", ranks: "1357" },
  back: ({ ranks }) => ({ ranks: ranks.slice(0, -1) }),
  show,
});
const picker = new Picker(tool.root, toggle, Tiles.inOrder(RULES.calls.sixes.trumps, RULES.calls.sixes));

/** @param {Tile} tile @param {number} place */
function toggle(tile, place) {
  const ranks = [...Settings.read(tool.name, tool.state).values.ranks];
  const rank = String(place + 1);
  const after = ranks.includes(rank) ? ranks.filter((other) => other !== rank) : [...ranks, rank];
  tool.change(Picker.deed(tile, ranks.includes(rank)), { ranks: after.sort().join("") });
}

/** @param {{ trump: Call | null, ranks: string }} values */
function show({ trump: call, ranks }) {
  if (!call?.trumps) throw new Refusal(Words.say("nothing_to_pull"));
  const places = [...ranks].map((rank) => Number(rank) - 1);
  picker.tiles = Tiles.inOrder(call.trumps, call);
  const held = places.map((place) => picker.tiles[place]);
  picker.show(call, held);
  if (!ranks) return tool.answer.prompt("Tap the trumps you hold. The highest is on the left.");
  const { shown, exact } = PULLS[Tiles.mask(places)];
  const detail = exact === "1" ? "It cannot fail." : `That is exactly ${exact} of the ways the other tiles can lie.`;
  tool.answer.give(`Clean pull: ${shown}.`, detail);
  Dom.set(Dom.find("b", tool.answer.band), { "data-figure": `pull.ranks_${ranks}` });
}

tool.start();
