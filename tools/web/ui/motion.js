import { Dom } from "./dom.js";

const TRAVEL_MS = 240;
/** Between one tile and the next, when several are played at once. */
const BEAT_MS = 170;
const SWEEP_MS = 320;
/** A new lead sets out this long before the last trick has been swept away. */
const OVERLAP_MS = 80;
const TAG_MS = 120;

/** The tiles on a table, in playing order. @param {Element} felt */
const played = (felt) =>
  Dom.all(".seat", felt).flatMap((place) => {
    const tile = place.querySelector(".spot > :not(.ghost) > .tile");
    if (!tile) return [];
    const seat = `.${place.className.match(/seat-\d/)}`;
    const name = `${seat} ${tile.getAttribute("aria-label")}`;
    return [{ seat, tile, name, wins: place.matches(".winner") }];
  });

/** @typedef {ReturnType<typeof played>[number]} Placed */

/** Carries a copy of a tile from the last trick to whoever won it. @param {Element} tile @param {Element} spot @param {string} transform */
function sweep(tile, spot, transform) {
  const ghost = Dom.set(Dom.make("i.ghost", tile.cloneNode(true)), { "aria-hidden": true });
  spot.append(ghost);
  const frames = [{ opacity: 1 }, { opacity: 1, offset: 0.7 }, { transform, opacity: 0 }];
  ghost.animate(frames, { duration: SWEEP_MS, easing: "ease-in" }).onfinish = () => ghost.remove();
}

/** Brings a tile in from its seat's name. @param {Element} tile @param {string} transform @param {number} delay */
function arrive(tile, transform, delay) {
  const frames = [
    { transform, opacity: 0 },
    { opacity: 1, offset: 0.4 },
  ];
  tile.parentElement?.animate(frames, { duration: TRAVEL_MS, delay, easing: "ease-out", fill: "backwards" });
}

/** @param {Placed[]} old @param {Element} felt @param {Element} [pile] */
function move(old, felt, pile) {
  const spotOf = (/** @type {Placed} */ { seat }) => Dom.find(`${seat} .spot`, felt);
  const nameOf = (/** @type {Placed} */ { seat }) => Dom.find(`${seat} .plate`, felt);
  const present = played(felt);
  const arriving = present.filter(({ name }) => !old.some((one) => one.name === name));
  const winner = arriving.length === present.length ? old.find(({ wins }) => wins) : undefined;

  // All is measured before anything is changed, so that the page is laid out only once.
  const shrinking = (/** @type {Element} */ from, /** @type {Element} */ to) => `${Motion.offset(from, to)} scale(0.5)`;
  const sweeps = winner ? old.map((placed) => shrinking(spotOf(placed), pile ?? nameOf(winner))) : [];
  const arrivals = arriving.map((placed) => shrinking(spotOf(placed), nameOf(placed)));

  for (const [at, transform] of sweeps.entries()) sweep(old[at].tile, spotOf(old[at]), transform);
  let delay = winner ? SWEEP_MS - OVERLAP_MS : 0;
  for (const [at, transform] of arrivals.entries()) {
    arrive(arriving[at].tile, transform, delay);
    delay += BEAT_MS;
  }
  for (const tag of arriving.length ? Dom.all(".winner .tag", felt) : []) {
    tag.animate([{ opacity: 0, offset: 0 }], { duration: TAG_MS, delay, fill: "backwards" });
  }
}

/** Shows how one table became the next. The new one is already whole, so no tap ever waits for this. */
export const Motion = {
  played,

  get isWelcome() {
    return !matchMedia("(prefers-reduced-motion: reduce)").matches;
  },

  /** The transform that carries the middle of one thing to the middle of another. @param {Element} from @param {Element} to */
  offset(from, to) {
    const start = from.getBoundingClientRect();
    const end = to.getBoundingClientRect();
    const across = end.x + end.width / 2 - (start.x + start.width / 2);
    const down = end.y + end.height / 2 - (start.y + start.height / 2);
    return `translate(${across}px, ${down}px)`;
  },

  /** It waits for the frame, when the page has to be laid out anyway.
   * @param {Placed[]} old what was on the table before @param {Element} felt
   * @param {Element} [pile] where the old trick goes, if not to its winner's name */
  between(old, felt, pile) {
    if (Motion.isWelcome) requestAnimationFrame(() => move(old, felt, pile));
  },
};
