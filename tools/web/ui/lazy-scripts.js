import { Dom } from "./dom.js";

/** @type {Map<string, Promise<any>>} */
const loading = new Map();

/** Scripts that are large and seldom wanted are loaded on first use. Each hands over one value. */
export const LazyScripts = {
  /** @template T @param {string[]} sources in order; the last hands over @returns {Promise<T>} */
  load(...sources) {
    const last = sources[sources.length - 1];
    const earlier = loading.get(last);
    if (earlier) return earlier;
    const loaded = new Promise((resolve, reject) => {
      // A shared script that ran twice would give this page two copies of its modules.
      const isPresent = (/** @type {string} */ source) => document.querySelector(`script[defer][src="${source}"]`);
      for (const source of sources.filter((one) => !isPresent(one))) {
        const script = Object.assign(document.createElement("script"), { async: false, src: source });
        script.addEventListener("handover", (event) => resolve(/** @type {CustomEvent} */ (event).detail));
        script.addEventListener("error", () => {
          loading.delete(last);
          script.remove();
          reject(new Error(`${source} could not be loaded.`));
        });
        document.head.append(script);
      }
    });
    loading.set(last, loaded);
    return loaded;
  },

  /** The build lists on `main` the scripts that each part needs. @template T @param {string} part @returns {Promise<T>} */
  loadListed: (part) => LazyScripts.load(...String(Dom.find("main").dataset[part]).split(" ")),

  /** @param {unknown} detail */
  handOver: (detail) => document.currentScript?.dispatchEvent(new CustomEvent("handover", { detail })),
};
