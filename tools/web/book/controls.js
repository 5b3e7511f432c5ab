import { Dom } from "../ui/dom.js";

/** The menu closes once it has been used, left or escaped. */
function closeMenuAfterUse() {
  const menu = Dom.find(".menu");
  const close = () => menu.removeAttribute("open");
  Dom.find("nav", menu).addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a")) close();
  });
  menu.addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget instanceof Node && !menu.contains(relatedTarget)) close();
  });
  menu.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    close();
    Dom.find("summary", menu).focus();
  });
}

/** A link may lead to something that is folded away. */
function unfoldTarget() {
  const target = document.querySelector(":target");
  const folded = target?.closest("details:not([open])");
  if (!target || !folded) return;
  folded.setAttribute("open", "");
  target.scrollIntoView();
}

/** A phone shares the canonical address, which would lose the section that the reader is at. */
function keepPlace() {
  if (!location.hash) return;
  for (const tag of Dom.all("[rel=canonical], [property='og:url']")) tag.remove();
}

function unfoldWhilePrinting() {
  /** @type {HTMLElement[]} */
  let unfolded = [];
  addEventListener("beforeprint", () => {
    unfolded.push(...Dom.all("main details:not([open])"));
    for (const details of unfolded) details.setAttribute("open", "");
  });
  addEventListener("afterprint", () => {
    for (const details of unfolded) details.removeAttribute("open");
    unfolded = [];
  });
}

/** Small comforts on top of controls that already work without scripts. */
export const Controls = {
  start() {
    closeMenuAfterUse();
    keepPlace();
    addEventListener("hashchange", keepPlace);
    addEventListener("hashchange", unfoldTarget);
    addEventListener("load", unfoldTarget);
    unfoldWhilePrinting();
    for (const button of Dom.all("button.print")) button.addEventListener("click", () => print());
  },
};
