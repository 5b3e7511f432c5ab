import { Address } from "../ui/address.js";
import { Dom } from "../ui/dom.js";
import { Saved } from "../ui/saved.js";
import { Contents } from "./contents.js";

/** @typedef {{ page: string, anchor: string, section: string }} Place */

/** @returns {Saved<Place>} */
const kept = () =>
  new Saved(
    "place",
    ({ page, anchor, section }) => ({
      page: String(page),
      anchor: String(anchor ?? ""),
      section: String(section ?? ""),
    }),
    () => ({ page: "", anchor: "", section: "" }),
  );

/** Remembers the chapter or tool that the reader was last in, and offers it on the front page. */
export const Bookmark = {
  start() {
    const { place } = Dom.find(".masthead").dataset;
    if (place) keep(place, kept());
    for (const link of Dom.all(".resume")) offer(link, kept());
  },
};

/** @param {Node} first @param {Node} second */
const isBefore = (first, second) => first.compareDocumentPosition(second) & Node.DOCUMENT_POSITION_FOLLOWING;

/** The heading over a lesson or puzzle, which has a name of its own, or else its heading's and a number.
 * @param {string} name @param {HTMLElement[]} headings */
function stageOf(name, headings) {
  const named = Dom.all("[data-name]").find(({ dataset }) => dataset.name === name);
  if (named) return headings.filter((one) => isBefore(one, named)).at(-1);
  const numbered = name.match(/^(.*)-\d+$/);
  return headings.find(({ id }) => id === numbered?.[1]);
}

/** @param {string} page @param {Saved<Place>} saved */
function keep(page, saved) {
  const headings = Dom.all("main h2[id]");
  /** @param {(heading: HTMLElement) => unknown} isPassed */
  const mark = (isPassed) => {
    const linked = location.hash.slice(1);
    const stage = stageOf(linked, headings);
    const heading = stage ?? headings.filter(isPassed).at(-1);
    const place = { page, anchor: stage ? linked : (heading?.id ?? ""), section: heading?.textContent ?? "" };
    saved.sync();
    if (JSON.stringify(place) !== JSON.stringify(saved.value)) saved.update((old) => Object.assign(old, place));
  };
  /** @param {unknown} node */
  const markAt = (node) => mark((one) => one === node || (node instanceof Node && isBefore(one, node)));

  for (const arrival of ["pageshow", "hashchange"]) {
    addEventListener(arrival, () => markAt(document.querySelector(":target")));
  }
  // A tool's masthead is reached by scrolling up, so there the place is where the reader last pressed.
  if (document.documentElement.matches(".layout-tool")) {
    Dom.find("main").addEventListener("click", ({ target }) => markAt(target), { capture: true });
  } else {
    addEventListener("scroll", () => mark(Contents.isReached));
  }
}

/** The page is sought in the menu, since this edition may no longer have it. @param {HTMLElement} link @param {Saved<Place>} saved */
function offer(link, saved) {
  const show = () => {
    const { page, anchor, section } = saved.value;
    const entry = Dom.all(".menu a").find((one) => Address.asBuilt(one.getAttribute("href")) === page);
    const label = entry?.dataset.label ?? entry?.lastChild?.textContent?.trim();
    if (!label) return;
    Dom.fill(link, Dom.make("b", "Where you left off ›"), Dom.make("span", section ? `${label}: ${section}` : label));
    Dom.set(link, { href: anchor ? `${page}#${anchor}` : page, hidden: null });
  };
  saved.watch(show);
  show();
}
