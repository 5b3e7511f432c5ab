import { Dom } from "../ui/dom.js";

/** A browser's own download goes straight to the network, past the saved site, so the page fetches the file itself.
 * @param {HTMLAnchorElement} link */
async function handOver(link) {
  const response = await fetch(link.href).catch(() => null);
  const file = response?.ok ? await response.blob().catch(() => null) : null;
  if (file) {
    const download = decodeURIComponent(link.pathname.replace(/^.*\//, ""));
    return Dom.set(Dom.make("a"), { href: URL.createObjectURL(file), download }).click();
  }
  const band = Dom.find(".edition-news:last-child");
  const close = Dom.button("OK", () => Dom.set(band, { hidden: "" }));
  Dom.fill(band, Dom.make("p", "That file is not saved on your device. Try again when you have a signal."), close);
  band.hidden = false;
}

/** Links to PDFs and other files. */
export const Files = {
  /** An installed app has no Back button, so a file must not take its window. */
  keepApart() {
    const isInstalled = matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone");
    if (!isInstalled) return;
    for (const link of Dom.all('a:is([href$=".pdf"], [href$=".json"], [href^="files/"])')) {
      if (!(link instanceof HTMLAnchorElement) || link.origin !== location.origin) continue;
      Dom.set(link, { download: "", target: "_blank" });
      link.addEventListener("click", (event) => {
        if (!navigator.serviceWorker?.controller) return;
        event.preventDefault();
        handOver(link);
      });
    }
  },
};
