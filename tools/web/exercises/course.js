import { Saved } from "../ui/saved.js";
import { Stages } from "./stages.js";

/** @import { Stage, Stop } from "./stages.js" */

/** What is done, and in `places` the right answer given to an exercise, or the step reached in a deal.
 * @param {any} stored @returns {{ done: string[], places: Record<string, number> }} */
const read = ({ done, places }) => ({
  done: done.map(String),
  places: Object.fromEntries(Object.entries(places ?? {}).filter(([, place]) => Number.isInteger(place))),
});

/** A page's lessons in order, and how far the reader has come. */
export class Course {
  /** @param {Stage[]} stages @param {string} page its name, under which progress is kept */
  constructor(stages, page) {
    this.stages = stages;
    this.saved = Course.progressAt(page);
  }

  /** @param {string} page */
  static progressAt(page) {
    return new Saved(`lessons ${page}`, read, () => read({ done: [] }));
  }

  /** Those for the reader's table. */
  get stops() {
    return Stages.stopsHere(this.stages);
  }

  /** The same, by stage. */
  get legs() {
    const { stops } = this;
    return this.stages.map((stage) => stops.filter((stop) => stop.stage === stage)).filter((leg) => leg.length > 0);
  }

  /** @param {Stop} stop */
  isDone({ name }) {
    return this.saved.value.done.includes(name);
  }

  /** Where to carry on: after the furthest that is done, so that a lesson added behind it sends nobody back. */
  get resumption() {
    const { stops } = this;
    const furthest = stops.map((stop) => this.isDone(stop)).lastIndexOf(true);
    return stops[furthest + 1] ?? stops.find((stop) => !this.isDone(stop)) ?? stops[0];
  }

  /** A link to a lesson that has gone, or that is for other tables, opens its stage. @param {string} name */
  find(name) {
    const { stops, stages } = this;
    const stage =
      stages.find((one) => one.stops.some((stop) => stop.name === name)) ??
      stages.find(({ heading }) => [name, name.replace(/-\d+$/, "")].includes(heading.id));
    return stops.find((stop) => stop.name === name) ?? stops.find((stop) => stop.stage === stage) ?? this.resumption;
  }

  /** From the last, it is whatever was left out. @param {Stop} stop @returns {Stop | undefined} */
  after(stop) {
    const { stops } = this;
    return stops[stops.indexOf(stop) + 1] ?? stops.find((other) => other.task && !this.isDone(other));
  }

  /** @param {Stop} stop @param {number} place @param {boolean} isFinished */
  record(stop, place, isFinished) {
    this.saved.update(({ done, places }) => {
      places[stop.name] = place;
      if (isFinished && !done.includes(stop.name)) done.push(stop.name);
    });
  }
}
