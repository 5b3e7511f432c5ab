import { Dom } from "../ui/dom.js";
import { LazyScripts } from "../ui/lazy-scripts.js";

// The counter is fetched only as the reader nears it, or follows a link to a question.
const root = Dom.find("#chance_tool");

function load() {
  LazyScripts.loadListed("counter").catch(() => {
    Dom.fill(Dom.find(".answer", root), "Counting needs a signal just now. Tap here to try again.");
  });
}

const followLink = () => /[#&]chance=/i.test(location.hash) && load();
new IntersectionObserver((seen) => seen.some((one) => one.isIntersecting) && load(), { rootMargin: "100%" }).observe(
  root,
);
root.addEventListener("click", load);
addEventListener("hashchange", followLink);
followLink();
