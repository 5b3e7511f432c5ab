import { Stems } from "./stems.js";

/** @typedef {{ text: string, stems: Set<string>, pairs: Set<string>, startsParagraph: boolean }} Excerpt */

/** A scrap, such as a caption or a table's cell, means nothing on its own. */
const SHORTEST = 40;
const LONGEST = 220;

/** Cuts a section into the runs of sentences that a result could show. */
export const Excerpts = {
  /** One starts at each sentence, and stays within its paragraph. There is always at least one, if only an empty one.
   * @param {string} text a paragraph to a line @returns {Excerpt[]} */
  of(text) {
    const excerpts = text.split("\n").flatMap((paragraph) => {
      const sentences = paragraph.replace(/([.?!]) (?=[A-Z“])/g, "$1\n").split("\n");
      return sentences.map((_, start) => Excerpts.whole(fitting(sentences.slice(start)), start === 0));
    });
    // A section's opening may be as short as it likes.
    const worded = excerpts.filter(({ text }, index) => (index === 0 ? text !== "" : text.length >= SHORTEST));
    return worded.length ? worded : excerpts.slice(0, 1);
  },

  /** @param {string} text @returns {Excerpt} */
  whole(text, startsParagraph = true) {
    return { text, stems: new Set(Stems.of(text)), pairs: new Set(Stems.pairs(text)), startsParagraph };
  },
};

/** It stops short of any percentage, since a figure must not be cut from its condition. @param {string[]} sentences */
function fitting(sentences) {
  let text = "";
  for (const sentence of sentences) {
    if (sentence.includes("%") || (text && text.length + sentence.length > LONGEST)) break;
    text += ` ${sentence}`;
  }
  return text.trim();
}
