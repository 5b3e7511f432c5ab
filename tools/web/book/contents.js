import { Dom } from "../ui/dom.js";

/** As in frame.css, where the list stands beside the text. */
const WIDE = "(min-width: 73em)";

/** Finding one's way among a page's sections. */
export const Contents = {
  /** A section is being read once its heading has risen into the top third of the screen. @param {HTMLElement} heading */
  isReached: (heading) => heading.getBoundingClientRect().top < innerHeight / 3,

  /** A link to a section, a tool or a whole page that is now elsewhere goes on to it. */
  followMoves() {
    const follow = () => {
      const fragment = location.hash.slice(1);
      const settings = [...new URLSearchParams(fragment.toLowerCase()).keys()].map((key) => `${key}=`);
      const moves = Dom.all(".moved");
      const section = moves.find(({ id }) => fragment && id === fragment);
      const tool = moves.find(({ dataset }) => settings.includes(String(dataset.setting)));
      const link = (section ?? tool ?? moves.find((moved) => moved.matches(".wholly")))?.querySelector("a");
      if (link) location.replace(section ? link.href : link.href + location.hash);
    };
    addEventListener("hashchange", follow);
    follow();
  },

  /** On a wide screen the list stays open, and marks the section that is being read. */
  followReader() {
    const [list] = Dom.all(".sections");
    if (!list) return;
    const wide = matchMedia(WIDE);
    const links = Dom.all("a", list);
    const fit = () => list.toggleAttribute("open", wide.matches);
    const isReached = (/** @type {HTMLElement} */ link) => {
      const heading = document.getElementById(link.getAttribute("href")?.slice(1) ?? "");
      return heading && Contents.isReached(heading);
    };
    const mark = () => {
      const current = wide.matches ? links.filter(isReached).at(-1) : null;
      for (const link of links) Dom.set(link, { "aria-current": link === current ? "location" : null });
    };
    wide.addEventListener("change", fit);
    addEventListener("scroll", mark);
    fit();
    mark();
  },
};
