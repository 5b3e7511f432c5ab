import { Dom } from "../ui/dom.js";
import { Draw } from "../ui/draw.js";

const OPENINGS = { right: "Yes. ", wrong: "Try again. ", refused: "Not allowed. " };

/** What the reader is told of an answer. @param {import("./model.js").Option} option */
export function replyTo({ verdict, says = "" }) {
  const sentence = Draw.sentence(says);
  const isRenege = verdict === "refused" && Draw.help === "real";
  sentence.prepend(Dom.make("b", isRenege ? "That is a renege. " : OPENINGS[verdict]));
  return sentence;
}
