import { Tiles } from "../../game/tiles.js";
import { Turn } from "./turn.js";

/**
 * One habit: its sentence, and the same thing in code. `make lab-habits` measures each, and the pages quote from that.
 * @typedef {object} Habit
 * @property {string} name which links and saved records use, so it must not change
 * @property {string} title
 * @property {keyof typeof GROUPS} group
 * @property {string} sentence
 * @property {(turn: Turn) => unknown} when
 * @property {(turn: Turn, tiles: Mask) => Mask} picks those of some tiles that keep the habit
 */

const { most, those } = Turn;

/** Whose turns each group is for. @satisfies {Record<string, (turn: Turn) => boolean>} */
export const GROUPS = {
  bidder: ({ seat, tables }) => seat === 0 && !tables.isLow,
  partner: ({ seat }) => seat === 2,
  defender: ({ seat, tables }) => seat % 2 === 1 && !tables.isLow,
  following: ({ isLead, tables }) => !isLead && !tables.isLow,
  "eighty-four": ({ seat, isLead, isForEveryTrick, tables }) =>
    seat % 2 === 1 && !isLead && isForEveryTrick && !tables.isLow,
  "nel-o": ({ tables }) => tables.isLow,
};

/** Where two habits disagree, the earlier one wins. @type {Habit[]} */
export const HABITS = [
  {
    name: "pull",
    title: "Pull trump",
    group: "bidder",
    sentence: "While an opponent may still have a trump, lead your boss trump.",
    when: (turn) => turn.isLead && turn.theirTrumps,
    picks: (turn, tiles) => tiles & turn.trumps & turn.bosses,
  },
  {
    name: "last-trump",
    title: "Keep your last trump",
    group: "bidder",
    sentence: "Keep your last trump to win back the lead.",
    when: (turn) => turn.isLead && Tiles.size(turn.trumps) === 1 && !turn.isForEveryTrick,
    picks: (turn, tiles) => tiles & ~turn.trumps,
  },
  {
    name: "force",
    title: "Force out the top trump",
    group: "bidder",
    sentence: "If you lack the boss trump, force it out with a trump that is not count.",
    when: (turn) => turn.isLead && turn.theirTrumps && !(turn.trumps & turn.bosses) && !turn.isForEveryTrick,
    picks: (turn, tiles) => tiles & turn.trumps & ~turn.count,
  },
  {
    name: "cash",
    title: "Bosses before offs",
    group: "bidder",
    sentence: "When you stop pulling trump, lead your other bosses before your offs.",
    when: (turn) => turn.isLead && turn.offs,
    picks: (turn, tiles) => (tiles & turn.bosses & ~turn.trumps ? tiles & turn.bosses : 0),
  },
  {
    name: "cheap-off",
    title: "Lead the cheapest off",
    group: "bidder",
    sentence: "With no boss left outside trump, lead the off that puts the least count at stake.",
    when: (turn) => turn.isLead && !turn.isForEveryTrick && !(turn.bosses & ~turn.trumps),
    picks: (turn, tiles) => most(tiles & turn.offs, (tile) => -turn.stake(tile)),
  },
  {
    name: "shed",
    title: "Throw an off on partner’s trick",
    group: "bidder",
    sentence: "When your partner has a trick won, throw your most costly off on it.",
    when: (turn) => turn.isPartners,
    picks: (turn, tiles) => most(tiles & turn.offs, (tile) => turn.stake(tile)),
  },
  {
    name: "partner-boss",
    title: "Lead a boss for partner",
    group: "partner",
    sentence: "On lead as the bidder’s partner, play a boss that is not a trump.",
    when: (turn) => turn.isLead,
    picks: (turn, tiles) => tiles & turn.bosses & ~turn.trumps,
  },
  {
    name: "partner-quiet",
    title: "Lead quietly for partner",
    group: "partner",
    sentence: "With no boss to lead for your partner, lead the off that puts the least count at stake.",
    when: (turn) => turn.isLead,
    picks: (turn, tiles) => most(tiles & turn.offs, (tile) => -turn.stake(tile)),
  },
  {
    name: "defender-boss",
    title: "Defend with a boss",
    group: "defender",
    sentence: "On lead as a defender, play a boss, and choose the one that can bring in the most count.",
    when: (turn) => turn.isLead,
    picks: (turn, tiles) => most(tiles & turn.bosses & ~turn.trumps, (tile) => turn.stake(tile)),
  },
  {
    name: "attack",
    title: "Attack the count",
    group: "defender",
    sentence: "With no boss to lead as a defender, lead the suit that has the most count still out.",
    when: (turn) => turn.isLead,
    picks: (turn, tiles) => most(tiles & turn.offs, (tile) => turn.draws(tile)),
  },
  {
    name: "save-boss",
    title: "Save the top trump",
    group: "defender",
    sentence: "As a defender, save the boss trump for a trick that has count on it.",
    when: (turn) => !turn.isLead && turn.position.pot === 1 && !turn.isForEveryTrick,
    picks: (turn, tiles) => tiles & ~(turn.trumps & turn.bosses & turn.ahead),
  },
  {
    name: "give",
    title: "Give count to partner",
    group: "following",
    sentence: "When your partner has a trick won, give it your biggest count.",
    when: (turn) => turn.isPartners,
    picks: (turn, tiles) => most(tiles & turn.count & ~(turn.trumps & turn.bosses), (tile) => turn.countOn(1 << tile)),
  },
  {
    name: "take",
    title: "Take the trick",
    group: "following",
    sentence: "Unless your partner has the trick won, take it if you can, and use count if count will win it.",
    when: (turn) => !turn.isPartners,
    picks: (turn, tiles) => most(tiles & turn.winners, (tile) => turn.countOn(1 << tile)),
  },
  {
    name: "hold-count",
    title: "Hold your count back",
    group: "following",
    sentence: "Keep your count off a trick that the opponents may win.",
    when: (turn) => !turn.isPartners,
    picks: (turn, tiles) => (tiles & turn.winners ? 0 : tiles & ~turn.count),
  },
  {
    name: "dead-first",
    title: "Throw dead tiles first",
    group: "eighty-four",
    sentence: "Against 84, first throw the tiles that beat nothing the bidder could still lead.",
    when: (turn) => !(turn.legal & turn.ahead),
    picks: (turn, tiles) => those(tiles, (tile) => !turn.catches(tile)),
  },
  {
    name: "keep-catcher",
    title: "Keep your best catcher",
    group: "eighty-four",
    sentence: "Against 84, keep to the end the tile that can beat the most leads.",
    when: (turn) => !(turn.legal & turn.ahead),
    picks: (turn, tiles) => tiles & ~most(turn.held, (tile) => Tiles.size(turn.catches(tile))),
  },
  {
    name: "duck-high",
    title: "Duck with a dangerous tile",
    group: "nel-o",
    sentence: "When you have bid Nel-O, stay under the trick, and get rid of the tile that beats the most leads.",
    when: (turn) => turn.seat === 0 && !turn.isLead,
    picks: (turn, tiles) => most(tiles & ~turn.ahead, (tile) => turn.height(tile)),
  },
  {
    name: "lead-low",
    title: "Lead low against Nel-O",
    group: "nel-o",
    sentence: "Against Nel-O, lead low, in the suit where the bidder is most likely to have to play higher.",
    when: (turn) => turn.seat !== 0 && turn.isLead,
    picks: ({ tables, unseen, position }, tiles) =>
      most(tiles, (tile) => Tiles.size(tables.above[tile] & unseen & ~position.barred[0])),
  },
  {
    name: "low-then-high",
    title: "Stay under the bidder",
    group: "nel-o",
    sentence:
      "Against Nel-O, follow low while the bidder may take the trick, or else get rid of the tile that beats the most leads.",
    when: (turn) => turn.seat !== 0 && !turn.isLead,
    picks: (turn, tiles) =>
      tiles & turn.suit && (turn.theirsToCome & turn.suit || turn.position.ahead === 0)
        ? tiles & ~turn.ahead || most(tiles, (tile) => Tiles.size(turn.beating(tile)))
        : most(tiles, (tile) => turn.height(tile)),
  },
];
