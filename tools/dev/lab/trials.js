import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Judge } from "../../web/engine/judge.js";
import { Margins } from "../../web/engine/margins.js";
import { rightAnswers } from "../../web/exercises/model.js";
import { Tiles } from "../../web/game/tiles.js";

// Asks the judge about each play that the book advises, against its obvious alternative. With no options, the answers
// are those of "your turn". The positions are read from the built site, so they cannot drift from the chapters.
const { values } = parseArgs({
  options: { site: { type: "string", default: "site" }, seed: { type: "string", default: "0" } },
});
const MARGIN_WORDS = { clear: "clearly better", slight: "a little better", none: "too close to call" };
const SEED = Number(values.seed);
/** A heading's id, or else the question of a "your turn" and the tile that it is compared with. */
const HEADING_OR_TURN = /<h[23] id="([^"]+)"|data-your-turn='([^']+)' data-instead="(.-.)"/g;

/** @param {import("../../web/exercises/model.js").Question & { view: View }} turn @param {string} instead */
function trial(turn, instead) {
  const tiles = [...rightAnswers(turn), instead].map(Tiles.named);
  const { mean, error, games } = Judge.compare(turn.view, tiles, SEED);
  const counts = tiles.map((tile, at) => `${Tiles.name(tile)}: ${Margins.inHundred(games.measure(at).mean)}`);
  const judgement = Judge.weigh(turn.view, { seed: SEED });
  const best = Margins.between(judgement, judgement.choices[0].tile, tiles[0]);
  const margin = Margins.of(Math.abs(mean), error);
  const isOverturned = margin !== "none" && mean < 0;
  const verdict = isOverturned ? `overturned: ${MARGIN_WORDS[margin]}` : MARGIN_WORDS[margin];
  const rival =
    best.margin === "none" ? "nothing better" : `the ${Tiles.name(best.better)} is ${MARGIN_WORDS[best.margin]}`;
  return [...counts, verdict, rival].join(" | ");
}

for (const page of readdirSync(values.site).filter((name) => name.endsWith(".html"))) {
  const html = readFileSync(join(values.site, page), "utf8");
  let section = "";
  for (const [, heading, json, instead] of html.matchAll(HEADING_OR_TURN)) {
    section = heading ?? section;
    if (json) console.log(`| \`${page.replace(".html", "")}#${section}\` | ${trial(JSON.parse(json), instead)} |`);
  }
}
