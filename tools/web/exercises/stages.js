/**
 * @typedef {object} Stage a heading and all that follows it
 * @property {HTMLElement} heading
 * @property {HTMLElement[]} contents
 * @property {Stop[]} stops
 *
 * @typedef {object} Stop one screen: an exercise or a deal, or the whole of a stage that has neither
 * @property {string} name in links and in saved progress
 * @property {Stage} stage
 * @property {HTMLElement | null} task
 */

/** Finds the stages of a page. */
export const Stages = {
  /** @param {HTMLElement} start they follow this @returns {Stage[]} */
  after(start) {
    /** @type {Stage[]} */
    const stages = [];
    for (let next = start.nextElementSibling; next instanceof HTMLElement; next = next.nextElementSibling) {
      if (next.matches("h2")) stages.push({ heading: next, contents: [], stops: [] });
      stages.at(-1)?.contents.push(next);
    }
    for (const stage of stages) {
      const tasks = stage.contents.filter((element) =>
        element.matches(".exercise, .rehearsal, .deal:has(.moment + .moment)"),
      );
      const screens = tasks.length ? tasks : [null];
      stage.stops = screens.map((task, at) => ({
        name: task?.dataset.name ?? `${stage.heading.id}-${at + 1}`,
        stage,
        task,
      }));
    }
    return stages;
  },

  /** Without what is meant for other tables. The rest keep their names, and so their links and progress.
   * @param {Stage[]} stages @returns {Stop[]} */
  stopsHere(stages) {
    const shown = stages.filter(({ heading }) => !heading.hidden);
    return shown.flatMap(({ stops }) => stops.filter(({ task }) => !task?.hidden));
  },
};
