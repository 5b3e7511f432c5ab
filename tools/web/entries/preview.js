/** Added to each page by `--serve` alone: reloads after a rebuild, and shows a content error over the last good site. */
const Preview = {
  settings: { ...document.currentScript?.dataset },
  banner: document.createElement("pre"),
  POLL_MS: 250,
  /** A server that has stopped may be about to start again. */
  RETRY_MS: 3000,

  async poll() {
    try {
      const response = await fetch(String(Preview.settings.status));
      const { built, error } = await response.json();
      if (built !== Preview.settings.built) return location.reload();
      if (Preview.banner.textContent !== error) Preview.banner.textContent = error;
      Preview.banner.hidden = !error;
      setTimeout(Preview.poll, Preview.POLL_MS);
    } catch {
      setTimeout(Preview.poll, Preview.RETRY_MS);
    }
  },

  start() {
    const { banner } = Preview;
    banner.hidden = true;
    banner.setAttribute("role", "alert");
    banner.style.cssText =
      "position:fixed;inset:auto 0 0;z-index:9;max-height:50vh;margin:0;padding:1rem;overflow:auto;" +
      "border-radius:0;background:#7d1d10;color:#fff;font-size:15px;white-space:pre-wrap";
    document.body.append(banner);
    Preview.poll();
  },
};

Preview.start();
