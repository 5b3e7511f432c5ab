import { HOUSE } from "../data/house.js";
import { PRINTED } from "../data/printed.js";
import { Address } from "../ui/address.js";
import { Dom } from "../ui/dom.js";
import { House } from "../ui/house.js";

// PDFs are made with the edition's rules, and cannot follow a reader's own. Under each link to one, say where it differs.

/** What a PDF has on one rule, if the reader's table has something else. @param {string} key */
function difference(key) {
  const { rules, edition } = House;
  if (key === "words") {
    if (rules.says(key) === HOUSE.words) return "";
    return HOUSE.words ? "the club’s own words" : "none of your own words";
  }
  if (edition.value(key) === rules.value(key) || rules.isMoot(key)) return "";
  return `${HOUSE.questions[key].title} (${PRINTED.labels[key] ?? "not agreed"})`;
}

/** @param {string} address @returns {(HTMLElement | string)[]} */
function remedy(address) {
  if (!address) return [];
  if (Address.asBuilt(location.pathname) === address) return [" The Print button gives yours."];
  return [" ", Dom.set(Dom.make("a", "Print yours"), { href: address }), "."];
}

House.watch(() => {
  for (const note of Dom.all(".differs")) note.remove();
  for (const { title, files, follows, instead } of PRINTED.papers) {
    const differences = follows.map(difference).filter(Boolean).join("; ");
    if (!differences) continue;
    const links = files.flatMap((file) => Dom.all(`main a[href="${file}"]`));
    const lines = new Set(links.map((link) => link.closest("p, ul, ol, table")));
    for (const line of lines) {
      const words = Dom.make("strong", `${title}: the PDF differs from your rules.`);
      line?.after(Dom.make("p.differs", words, ` It has: ${differences}.`, ...remedy(instead)));
    }
  }
});
