import { writeFileSync } from "node:fs";
import { Choices } from "../../web/coach/choices.js";
import { Grader } from "../../web/coach/grader.js";
import { SAMPLE } from "../../web/data/sample.js";
import { Deal } from "../../web/game/deal.js";

// Grades the review's example hand, so that a reader's phone need not.
const { settings } = SAMPLE;
const deal = Deal.read(settings);
const grades = Choices.graded(deal).map((step) => Grader.grade(deal, step));
writeFileSync(new URL("../../web/review/sample.json", import.meta.url), `${JSON.stringify({ settings, grades })}\n`);
console.table(grades, ["step", "chosen", "best", "loss"]);
