import { Dom } from "./dom.js";

const TRAVEL_MS = 240;
/** Between one tile and the next, when several are played at once. */
const BEAT_MS = 170;
const SWEEP_MS = 320;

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
    const seat = Number(place.classList[1].at(-1));
    const tile = place.querySelector(".spot > :not(.ghost) > .tile");
    const name = `${seat} ${tile?.getAttribute("aria-label")}`;
    return tile ? [{ seat, tile, name, wins: place.matches(".winner") }] : [];
  });

/** What carries one seat's tile to a seat's name. @param {Seat} from @param {Seat} to */
function offset(from, to) {
  const start = SEATS[from];
  const end = SEATS[to];
  const along = (/** @type {"across" | "down"} */ way) => `${end[way] * end.name - start[way] * start.tile}em`;
  return `translate(${along("across")}, ${along("down")}) scale(0.5)`;
}

/** Shows how one table became the next. The new one is already whole, so no tap ever waits for this. */
export const Motion = {
  played,

  /** @param {ReturnType<typeof played>} old what was on the table before @param {Element} after */
  between(old, after) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const present = played(after);
    const arriving = present.filter(({ name }) => !old.some((one) => one.name === name));
    const winner = old.find(({ wins }) => wins);
    const isCleared = winner && arriving.length === present.length;
    const taken = isCleared ? old.map(({ seat, tile }) => ({ seat, tile, to: offset(seat, winner.seat) })) : [];
    for (const { seat, tile, to } of taken) {
      const ghost = Dom.set(Dom.make("i.ghost", tile.cloneNode(true)), { "aria-hidden": true });
      Dom.find(`.seat-${seat} .spot`, after).append(ghost);
      const frames = [{ opacity: 1 }, { opacity: 1, offset: 0.7 }, { transform: to, opacity: 0 }];
      ghost.animate(frames, { duration: SWEEP_MS, easing: "ease-in" }).onfinish = () => ghost.remove();
    }
    const start = taken.length ? SWEEP_MS - 80 : 0;
    for (const [turn, { seat, tile }] of arriving.entries()) {
      const timing = { duration: TRAVEL_MS, delay: start + turn * BEAT_MS, easing: "ease-out" };
      tile.parentElement?.animate(
        [
          { transform: offset(seat, seat), opacity: 0 },
          { opacity: 1, offset: 0.4 },
        ],
        { ...timing, fill: "backwards" },
      );
    }
    for (const tag of arriving.length ? Dom.all(".winner .tag", after) : []) {
      tag.animate([{ opacity: 0, offset: 0 }], {
        duration: 120,
        delay: start + arriving.length * BEAT_MS,
        fill: "backwards",
      });
    }
  },
};
