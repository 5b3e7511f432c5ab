/**
 * What edition.json says: each saved file's fingerprint, the files that are not saved, and the stamp inside each page.
 * @typedef {{ stamp: string, files: Record<string, string>, others?: string[], pages?: Record<string, string> }} Listing
 */

/** A request is given up after this long without a byte, so that it cannot hold back every later update. */
const SILENCE_MS = 8000;
const AT_ONCE = 6;

/** @param {Blob} body @param {string} address @param {Listing} listing */
async function belongs(body, address, { files, pages = {} }) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hex.startsWith(files[address])) return true;
  // Some hosts add to the pages they serve, so a page may pass on its own stamp instead.
  if (!(address in pages)) return false;
  const text = await body.text();
  return text.includes(pages[address]);
}

/** Fetches the files of an edition. */
export const Download = {
  /** @param {string} address @returns {Promise<Blob>} */
  async file(address) {
    const control = new AbortController();
    const listen = () => setTimeout(() => control.abort(), SILENCE_MS);
    let timer = listen();
    try {
      const response = await fetch(address, { cache: "no-cache", signal: control.signal });
      if (!response.ok) throw new Error(`${address}: ${response.status}`);
      const reader = response.body?.getReader();
      /** @type {BlobPart[]} */
      const chunks = [];
      while (reader) {
        const { done, value } = await reader.read();
        if (done) break;
        chunks.push(value);
        clearTimeout(timer);
        timer = listen();
      }
      return new Blob(chunks, { type: response.headers.get("Content-Type") ?? "" });
    } finally {
      clearTimeout(timer);
    }
  },

  /** Fills a cache, taking what has not changed from the caches already here.
   * A file of another edition, as a host may serve in the middle of an upload, is refused.
   * @param {Listing} listing @param {Cache} cache @param {string[]} cacheNames */
  async edition(listing, cache, cacheNames) {
    /** @param {string} address */
    const obtain = async (address) => {
      for (const cacheName of cacheNames) {
        const response = await caches.match(address, { cacheName });
        const kept = await response?.blob();
        if (kept && (await belongs(kept, address, listing))) return kept;
      }
      const fetched = await Download.file(address);
      if (await belongs(fetched, address, listing)) return fetched;
      throw new Error(`${address} is of another edition`);
    };
    const waiting = Object.keys(listing.files);
    const work = async () => {
      for (let address = waiting.pop(); address; address = waiting.pop()) {
        await cache.put(address, new Response(await obtain(address)));
      }
    };
    // Let all finish before failing, so that the next try has less to fetch.
    const outcomes = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
    for (const outcome of outcomes) {
      if (outcome.status === "rejected") throw outcome.reason;
    }
  },
};
