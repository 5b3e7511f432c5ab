/// <reference path="../game/course.js" />
/// <reference path="../game/random.js" />

/** Random legal play, so that a drill only ever shows a position that could happen. */
const Rehearsal = {
  /** @param {Random} random @param {number} tricks */
  play(random, tricks) {
    const call = random.pick(Object.values(RULES.calls));
    const hands = random.deal().map(Tiles.mask);
    const course = new Course(call, 0, []);
    for (let plays = 0; plays < tricks * Tricks.SIZE; plays++) {
      const tile = random.pick(Tiles.list(Tricks.legal(call, hands[course.turn], course.table[0])));
      hands[course.turn] ^= 1 << tile;
      course.play(tile);
    }
    return { course, hands };
  },
};
