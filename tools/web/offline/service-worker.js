import { Download } from "./download.js";

/** @import { Listing } from "./download.js" */

/**
 * Keeps whole editions of the site, one to a cache, and serves only from a complete one.
 * Each visit to a page first looks for a newer edition, so old and new files never mix.
 */
const Editions = {
  worker: /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self)),
  LISTING: "edition.json",
  /** How long a page waits on a weak signal before the saved edition is shown instead. */
  PATIENCE_MS: 2000,
  /** @type {Promise<void> | null} */
  refreshing: null,
  /** Whether the host has an edition that could not be fetched whole. */
  isBehind: false,

  /** Other sites on this origin have other scopes, so their caches never start like ours. @returns {string} */
  prefix: () => `texas42 ${Editions.worker.registration.scope} `,

  /** Our caches, newest first. @returns {Promise<string[]>} */
  async names() {
    const oldestFirst = await caches.keys();
    return oldestFirst.filter((name) => name.startsWith(Editions.prefix())).reverse();
  },

  /** The newest complete edition. @returns {Promise<string | undefined>} */
  async current() {
    for (const cacheName of await Editions.names()) {
      if (await caches.match(Editions.LISTING, { cacheName })) return cacheName;
    }
    return undefined;
  },

  /** @returns {Promise<void>} */
  refresh() {
    Editions.refreshing ??= Editions.download().finally(() => {
      Editions.refreshing = null;
    });
    return Editions.refreshing;
  },

  async download() {
    const listed = await Download.file(Editions.LISTING);
    /** @type {Listing} */
    const listing = JSON.parse(await listed.text());
    const name = Editions.prefix() + listing.stamp;
    const current = await Editions.current();
    Editions.isBehind = name !== current;
    if (!Editions.isBehind) return;
    // Caches are known by their order, so a host that has gone back to an earlier edition needs its cache made again.
    const names = await Editions.names();
    const isEarlier = names.includes(name) && name !== names[0];
    if (isEarlier) await caches.delete(name);
    const cache = await caches.open(name);
    await Download.edition(listing, cache, await Editions.names());
    await cache.put(Editions.LISTING, new Response(listed)); // last, as the sign that the edition is complete
    Editions.isBehind = false;
  },

  /** Tells a page what is saved, once any update has ended. @param {ExtendableMessageEvent} event */
  async report({ data, source }) {
    const update = data === "look again" ? Editions.refresh() : Editions.refreshing;
    await update?.catch(() => {});
    const listing = await Editions.listing(await Editions.current());
    source?.postMessage({ pages: listing?.pages ?? {}, isBehind: Editions.isBehind }, []);
  },

  /** @param {string | undefined} cacheName @returns {Promise<Listing | undefined>} */
  async listing(cacheName) {
    const saved = await caches.match(Editions.LISTING, { cacheName });
    return saved?.json();
  },

  /** @param {FetchEvent} event */
  async visit(event) {
    const refreshed = Editions.refresh().catch(() => {}); // offline, or half uploaded: keep what we have
    event.waitUntil(refreshed);
    await Promise.race([refreshed, new Promise((resolve) => setTimeout(resolve, Editions.PATIENCE_MS))]);
    const cacheName = await Editions.current();
    const names = await Editions.names();
    if (!cacheName) return fetch(event.request);
    const older = names.slice(names.indexOf(cacheName) + 1);
    await Promise.all(older.map((name) => caches.delete(name)));
    const { pathname } = new URL(event.request.url);
    for (const path of [pathname.replace(/\/$/, "/index.html"), `${pathname}.html`]) {
      const saved = await caches.match(path, { cacheName });
      if (saved) return saved;
    }
    return fetch(event.request).catch(() => Editions.apology(pathname, cacheName));
  },

  /** With no signal, a file that was not saved is no mistyped address. @param {string} path @param {string} cacheName */
  async apology(path, cacheName) {
    const listing = await Editions.listing(cacheName);
    const others = listing?.others ?? [];
    const top = new URL(Editions.worker.registration.scope).pathname;
    const exists = others.some((name) => decodeURIComponent(top + name) === decodeURIComponent(path));
    if (!exists) {
      const notFound = await caches.match("404.html", { cacheName });
      return notFound ?? Response.error();
    }
    const page = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width, initial-scale=1">
      <meta name="color-scheme" content="light dark"><title>Not saved on your device</title>
      <body style="max-width: 30em; margin: 2em auto; padding: 1em; font: 1.2em/1.5 system-ui">
      <h1>This file needs a signal</h1><p>It is not part of the copy that is saved on your device. Try again when you
      are online.</p><p><a href="${top}">Back to the front page</a></p>`;
    return new Response(page, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
  },

  /** A page shown just before a new edition arrived still finds its own styles and scripts. @param {Request} request */
  async part(request) {
    const current = await Editions.current();
    if (!current) return fetch(request);
    const names = await Editions.names();
    for (const cacheName of [current, ...names]) {
      const saved = await caches.match(request, { cacheName, ignoreSearch: true });
      if (saved) return saved;
    }
    return fetch(request);
  },

  start() {
    const { worker } = Editions;
    worker.addEventListener("install", (event) => event.waitUntil(Editions.refresh().then(() => worker.skipWaiting())));
    worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
    worker.addEventListener("message", (event) => event.waitUntil(Editions.report(event)));
    worker.addEventListener("fetch", (event) => {
      const { method, url, mode } = event.request;
      if (method !== "GET" || !url.startsWith(worker.registration.scope)) return;
      event.respondWith(mode === "navigate" ? Editions.visit(event) : Editions.part(event.request));
    });
  },
};

Editions.start();
