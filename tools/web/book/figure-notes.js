import { Dom } from "../ui/dom.js";

/** @param {string | null} id the one note to show, if any */
function show(id) {
  for (const note of Dom.all(".working")) note.classList.toggle("open", note.id === id);
}

/** The notes that open from figures and terms. They are popovers, where the browser has them. */
export const FigureNotes = {
  start() {
    document.addEventListener("click", ({ target }) => {
      if (!(target instanceof Element)) return;
      const opener = target.closest("a.term, .figure");
      // Every note opens at the far end of the screen from what it explains.
      if (opener) document.body.classList.toggle("notes-above", opener.getBoundingClientRect().top > innerHeight / 2);
    });
    if (!("showPopover" in document.body)) FigureNotes.standIn();
  },

  /** Opens and closes a figure's note as a popover would. */
  standIn() {
    document.body.classList.add("scripted-notes");
    document.addEventListener("click", ({ target }) => {
      if (!(target instanceof Element)) return;
      const id = target.closest("[popovertarget]")?.getAttribute("popovertarget");
      if (!id) return;
      const isOpen = document.getElementById(id)?.matches(".open");
      show(isOpen ? null : id);
    });
    document.addEventListener("pointerdown", ({ target }) => {
      if (target instanceof Element && !target.closest(".working, .figure")) show(null);
    });
    document.addEventListener("keydown", ({ key }) => {
      if (key === "Escape") show(null);
    });
  },
};
