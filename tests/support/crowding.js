/** Lists the words and figures that are broken across lines, leave their box, or run into others. */
(() => {
  const WORDS = /\d[\d,]*\/[\d,]*\d|\d[\d,.]*\d%?|[\p{L}\d]+/gu;
  const UNSEEN = ".unseen, svg, select";
  const ADDRESSES = "code, .imprint, .sources";

  const style = (element) => getComputedStyle(element);
  const boxOf = (element) =>
    /^(inline|contents)$/.test(style(element).display) ? boxOf(element.parentElement) : element;
  const middle = ({ rects: [rect] }) => (rect.top + rect.bottom) / 2;

  function* wordsIn(root) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (const range = new Range(); walker.nextNode(); ) {
      const { data, parentElement: holder } = walker.currentNode;
      if (holder.closest(UNSEEN) || !holder.checkVisibility({ visibilityProperty: true })) continue;
      const box = boxOf(holder);
      const size = Number.parseFloat(style(holder).fontSize);
      if (style(box).textOverflow === "ellipsis") continue;
      for (const { 0: text, index } of data.matchAll(WORDS)) {
        range.setStart(walker.currentNode, index);
        range.setEnd(walker.currentNode, index + text.length);
        const rects = [...range.getClientRects()].filter(({ width }) => width > 0);
        if (rects.length) yield { text, holder, box, size, rects };
      }
    }
  }

  const isBroken = ({ holder, rects }) => rects.at(-1).top > rects[0].top + 1 && !holder.closest(ADDRESSES);

  /** Out of its own box, or over the edge of any that is drawn round it. */
  function isSpilled({ box, rects: [rect] }) {
    for (let outer = box; outer !== document.body; outer = outer.parentElement) {
      const { overflowX, position, borderRightStyle } = style(outer);
      if (overflowX === "auto") return false;
      const { left, right } = outer.getBoundingClientRect();
      if ((outer === box || borderRightStyle !== "none") && (rect.left < left - 1 || rect.right > right + 1))
        return true;
      if (position === "absolute") return false;
    }
    return false;
  }

  /** Words of different boxes, with less than a space between them. */
  function isTouching(one, other) {
    if (one.box.contains(other.box) || other.box.contains(one.box)) return false;
    if (one.holder.closest(".cite") || other.holder.closest(".cite")) return false;
    const [a] = one.rects;
    const [b] = other.rects;
    return Math.max(a.left - b.right, b.left - a.right) < 0.25 * one.size;
  }

  function* faultsIn(root) {
    const words = [...wordsIn(root)].sort((a, b) => middle(a) - middle(b));
    for (const [index, word] of words.entries()) {
      const where = `in .${word.holder.closest("[class]").classList[0]}`;
      if (isBroken(word)) yield `broken ${where}: ${word.text}`;
      if (isSpilled(word)) yield `spilled ${where}: ${word.text}`;
      for (let next = index + 1; words[next] && middle(words[next]) - middle(word) < 0.7 * word.size; next++) {
        if (isTouching(word, words[next])) yield `run together ${where}: ${word.text} ${words[next].text}`;
      }
    }
  }

  // Each of these may lie over the others, so each is looked at alone.
  const layers = document.querySelector(":popover-open, dialog[open]");
  const roots = layers ? [layers] : [...document.querySelectorAll("main, .masthead, .footer")];
  return [...new Set(roots.flatMap((root) => [...faultsIn(root)]))];
})();
