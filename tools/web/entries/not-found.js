// Written into the 404 page, which a host may serve at any depth. Finds the top of the site, so that its links work.
async function findTheTop() {
  for (let folder = new URL(".", location.href); ; folder = new URL("..", folder)) {
    const listing = await fetch(new URL("edition.json", folder))
      .then((response) => response.json())
      .catch(() => null);
    if (listing?.stamp) return folder;
    if (folder.pathname === "/") return null;
  }
}

if (location.protocol !== "file:" && !document.querySelector("base")) {
  findTheTop().then((top) => {
    if (!top) return;
    for (const link of document.querySelectorAll("a[href]:not([href^='#'])")) {
      const relative = link.getAttribute("href") ?? "";
      link.setAttribute("href", new URL(relative, top).href);
    }
  });
}
