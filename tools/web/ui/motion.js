import { Dom } from "./dom.js";

const TRAVEL_MS = 240;
/** Between one tile and the next, when several are played at once. */
const BEAT_MS = 170;
const SWEEP_MS = 320;
/** A new lead sets out this long before the last trick has been swept away. */
const OVERLAP_MS = 80;
const TAG_MS = 120;

/** From the middle of the felt to each seat, and how far that way its tile and its name lie, in the felt's ems. They
 * are stated here, as in felt.css, because measuring them would lay the page out in the middle of a tap. */
const SEATS = [
  { across: 0, down: 1, tile: 3.3, name: 6.9 },
  { across: -1, down: 0, tile: 3.4, name: 10 },
  { across: 0, down: -1, tile: 2.7, name: 6.9 },
  { across: 1, down: 0, tile: 3.4, name: 10 },
];

/** The tiles on a table, in playing order. @param {Element} felt */
const played = (felt) =>
  Dom.all(".seat", felt).flatMap((place) => {
    const tile = place.querySelector(".spot > :not(.ghost) > .tile");
    if (!tile) return [];
    const seat = Number(place.className.match(/seat-(\d)/)?.[1]);
    const name = `${seat} ${tile.getAttribute("aria-label")}`;
    return [{ seat, tile, name, wins: place.matches(".winner") }];
  });

/** What carries one seat's tile to a seat's name. @param {Seat} from @param {Seat} to */
function offset(from, to) {
  const start = SEATS[from];
  const end = SEATS[to];
  const along = (/** @type {"across" | "down"} */ way) => `${end[way] * end.name - start[way] * start.tile}em`;
  return `translate(${along("across")}, ${along("down")}) scale(0.5)`;
}

/** @typedef {ReturnType<typeof played>[number]} Placed */

/** Carries a copy of a tile from the last trick to whoever won it. @param {Placed} placed @param {Seat} winner @param {Element} felt */
function sweep({ seat, tile }, winner, felt) {
  const ghost = Dom.set(Dom.make("i.ghost", tile.cloneNode(true)), { "aria-hidden": true });
  Dom.find(`.seat-${seat} .spot`, felt).append(ghost);
  const frames = [{ opacity: 1 }, { opacity: 1, offset: 0.7 }, { transform: offset(seat, winner), opacity: 0 }];
  ghost.animate(frames, { duration: SWEEP_MS, easing: "ease-in" }).onfinish = () => ghost.remove();
}

/** Brings a tile in from its seat's name. @param {Placed} placed @param {number} delay */
function arrive({ seat, tile }, delay) {
  const frames = [
    { transform: offset(seat, seat), opacity: 0 },
    { opacity: 1, offset: 0.4 },
  ];
  tile.parentElement?.animate(frames, { duration: TRAVEL_MS, delay, easing: "ease-out", fill: "backwards" });
}

/** Shows how one table became the next. The new one is already whole, so no tap ever waits for this. */
export const Motion = {
  played,

  /** @param {Placed[]} old what was on the table before @param {Element} after */
  between(old, after) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const present = played(after);
    const arriving = present.filter(({ name }) => !old.some((one) => one.name === name));
    const winner = old.find(({ wins }) => wins);
    let delay = 0;
    if (winner && arriving.length === present.length) {
      for (const placed of old) sweep(placed, winner.seat, after);
      delay = SWEEP_MS - OVERLAP_MS;
    }
    if (!arriving.length) return;
    for (const placed of arriving) {
      arrive(placed, delay);
      delay += BEAT_MS;
    }
    for (const tag of Dom.all(".winner .tag", after)) {
      tag.animate([{ opacity: 0, offset: 0 }], { duration: TAG_MS, delay, fill: "backwards" });
    }
  },
};
