/** What the reader is told of each of the judge's margins. @type {Record<import("../engine/margins.js").Margin, string>} */
export const MARGIN_WORDS = {
  clear: "clearly better",
  slight: "a little better",
  none: "too close to call",
};
