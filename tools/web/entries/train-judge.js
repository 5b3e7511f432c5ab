import { Seating } from "../play/seating.js";
import { Today } from "../play/today.js";
import { JudgeWorker } from "../ui/judge-worker.js";
import { LazyScripts } from "../ui/lazy-scripts.js";

// All that training needs of the judge. It is large, so it is loaded once the page is on show.
const today = new Today(new Seating().games.daily, () => {});
LazyScripts.handOver({ think: JudgeWorker.ask, dealToday: async () => today.isDealt || today.deal() });
