import { SETTINGS } from "../data/settings.js";
import { Refusal } from "../game/refusal.js";
import { Dom } from "./dom.js";

/** @import { State } from "./settings.js" */

const settingsOnPage = () =>
  Dom.all("[data-tool]").flatMap(({ dataset }) => Object.keys(SETTINGS[String(dataset.tool)]));

/** A tool's state, kept in the address after the #. */
export const Link = {
  LONGEST: 2000,

  /** Null when the address names a heading, another tool, or nothing. @param {string} tool @returns {State | null} */
  read(tool) {
    const fragment = location.hash.slice(1);
    // An escape counts as one, so that a table's own words fit in any alphabet.
    if (fragment.replace(/%[\dA-F]{2}/gi, "%").length > Link.LONGEST) {
      throw new Refusal(`This link is too long to be one of ours: the limit is ${Link.LONGEST} characters.`);
    }
    const isAnchor = /^[\w-]*$/.test(fragment) || document.querySelector(":target");
    if (isAnchor) return null;
    const known = settingsOnPage();
    // Messaging apps add settings of their own, so only a link with none of ours is refused.
    const parts = [...new URLSearchParams(fragment)].map(([key, value]) => [key.toLowerCase(), value]);
    if (!parts.some(([key]) => known.includes(key))) {
      throw new Refusal(`This link looks damaged: “${parts[0]?.[0] ?? fragment}” is not one of its settings.`);
    }
    const ours = parts.filter(([key]) => Object.keys(SETTINGS[tool]).includes(key));
    return ours.length ? Object.fromEntries(ours) : null;
  },

  /** @param {State} state */
  fragment(state) {
    const parts = Object.entries(state).filter(([, value]) => value !== "");
    const fragment = String(new URLSearchParams(parts)).replace(/%2C/g, ",");
    return fragment ? `#${fragment}` : "";
  },

  /** @param {State} state @returns {string} */
  address: (state) => location.href.split("#")[0] + Link.fragment(state),

  /** Whether the address is only a note of the reader's saved work, which may have moved on since, and no one's link. */
  get isOwn() {
    return history.state === "own";
  },

  /** Leaves the settings of any other tool on the page as they are. @param {string} tool @param {State} state */
  write(tool, state, isOwn = false) {
    const others = settingsOnPage().filter((key) => !(key in SETTINGS[tool]));
    const kept = [...new URLSearchParams(location.hash.slice(1))].filter(([key]) => others.includes(key));
    const address = Link.address({ ...Object.fromEntries(kept), ...state });
    if (address === location.href && isOwn === Link.isOwn) return;
    try {
      history.replaceState(isOwn ? "own" : null, "", address);
    } catch {
      // Safari refuses very frequent changes. The next one catches up.
    }
  },

  /** Leaves the present address for the browser's Back to return to. */
  advance: () => history.pushState(null, ""),

  /** Calls back now, and whenever a link on the page changes the address. @param {(isArrival: boolean) => void} open */
  watch(open) {
    addEventListener("hashchange", () => open(false));
    document.addEventListener("click", ({ target }) => {
      // A link to the present address fires no hashchange, but the reader still expects to be taken there.
      if (target instanceof Element && target.closest("a")?.href === location.href) open(false);
    });
    open(true);
  },

  /** Copies the address, or shows it where the browser will not. @param {string} address @param {HTMLElement} button */
  async share(address, button) {
    try {
      await navigator.clipboard.writeText(address);
      button.textContent = "Copied ✓";
      setTimeout(() => Dom.fill(button, "Copy link"), 2000);
    } catch {
      prompt("Copy this link", address);
    }
  },
};
