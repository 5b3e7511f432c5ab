import { Dom } from "../ui/dom.js";

/** A second tap sooner than this is half of a double tap. Pressing the same button again takes less aim than a new one. */
const DOUBLE_TAP_MS = { same: 350, other: 500 };
const DOUBLE_TAP_PX = 24;
const CONTROLS = "a, button, label, summary";
/** Turning pages quickly loses nothing, and a label passes its own click on to its field. */
const REPEATABLE = ".stepper button, label";

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** A click that came from the keyboard counts no taps, and is always aimed. @param {MouseEvent} event */
const isKey = (event) => !event.detail;

/** What a control says, which a redrawn copy of it says too. @param {Element} control */
const nameOf = (control) => `${control.getAttribute("value")} ${control.textContent}`;

/** Keeps a tap from pressing something that the reader did not aim at. */
export const StrayTaps = {
  /** The second half of a double tap must not press the same button again, or whatever the first put under the finger. */
  guardDoubles() {
    /** @type {{ time: number, x: number, y: number, name: string, box: DOMRect, control: Element, scroll: number } | null} */
    let first = null;
    /** @param {MouseEvent} event @param {Element} control */
    const isStray = ({ timeStamp, clientX: x, clientY: y }, control) => {
      if (!first || scrollY !== first.scroll) return false;
      const isSame = control === first.control || nameOf(control) === first.name;
      if (isSame && control.matches(REPEATABLE)) return false;
      const { box } = first;
      const isNear = Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP_PX;
      const isWithin = x > box.left && x < box.right && y > box.top && y < box.bottom;
      const isSoon = timeStamp - first.time < (isSame ? DOUBLE_TAP_MS.same : DOUBLE_TAP_MS.other);
      return isNear && isWithin && isSoon;
    };
    /** @param {MouseEvent} event */
    const look = (event) => {
      const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
      if (!control || isKey(event)) return;
      if (isStray(event, control)) return swallow(event);
      const { timeStamp: time, clientX: x, clientY: y } = event;
      first = { time, x, y, control, name: nameOf(control), box: control.getBoundingClientRect(), scroll: scrollY };
    };
    addEventListener("click", look, { capture: true });
    // A scroll that the tap caused is part of what moved; one that the reader made means that they have aimed again.
    addEventListener("click", () => {
      if (first) first.scroll = scrollY;
    });
  },

  /** A tap outside an open note only closes it. */
  guardNotes() {
    let isClosing = false;
    /** @param {Event} event */
    const look = ({ target }) => {
      const isOpen = Dom.all(".working").some((note) => note.offsetHeight > 0);
      isClosing = isOpen && target instanceof Element && !target.closest(".working, .figure, .term");
    };
    /** @param {MouseEvent} event */
    const guard = (event) => {
      if (isClosing && !isKey(event)) swallow(event);
    };
    addEventListener("pointerdown", look, { capture: true });
    addEventListener("click", guard, { capture: true });
  },
};
