import { Address } from "../ui/address.js";
import { Dom } from "../ui/dom.js";

/** @param {{ pages: Record<string, string>, isBehind: boolean }} news what the worker holds, and if there is newer */
function report({ pages, isBehind }) {
  const stamp = pages[Address.asBuilt(location.pathname)];
  const isReady = Boolean(stamp) && stamp !== document.documentElement.dataset.stamp;
  const band = Dom.find(".edition-news:last-child");
  const reload = isReady && Dom.button("Reload", () => location.reload());
  const words = isReady
    ? "There is a newer edition of this page."
    : "This is your saved copy. A newer edition could not be fetched yet.";
  Dom.fill(
    band,
    Dom.make("p", words),
    reload,
    Dom.button("OK", () => Dom.set(band, { hidden: "" })),
  );
  band.hidden = !(isReady || isBehind);
}

/** Has the service worker save the site, and passes on its news. From disk there is no worker, and no need of one. */
export const Offline = {
  async start() {
    if (location.protocol === "file:" || !("serviceWorker" in navigator)) return;
    try {
      await navigator.serviceWorker.register("service-worker.js");
      const { active } = await navigator.serviceWorker.ready;
      Dom.find(".offline-ready").hidden = false;
      navigator.serviceWorker.onmessage = ({ data }) => report(data);
      active?.postMessage("news");
      // An installed app may stay open for weeks without loading a page.
      document.addEventListener("visibilitychange", () => {
        if (!document.hidden) active?.postMessage("look again");
      });
    } catch {
      // Private windows and blocked storage refuse workers. The site still works with a signal.
    }
  },
};
