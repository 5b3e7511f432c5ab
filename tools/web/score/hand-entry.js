import { HOUSE } from "../data/house.js";
import { RULES } from "../data/rules.js";
import { Words } from "../game/words.js";
import { Dom } from "../ui/dom.js";
import { House } from "../ui/house.js";

/** @import { Scoring } from "../game/scorecard.js" */
/** @import { Entered } from "./game.js" */

/** @typedef {{ label: string, bid: number, contract: string }} Stake */

const IN_MARKS = Object.keys(RULES.bids)
  .map(Number)
  .filter((bid) => bid >= RULES.mark);

/** From 30 up, and then any lower ones that the table allows, so that the usual bids stay nearest the thumb. */
function bidsInPoints() {
  const lowest = Number(House.rules.value("lowest-bid"));
  const lower = Array.from({ length: RULES.lowestBid - lowest }, (_, below) => RULES.lowestBid - 1 - below);
  return [...Object.keys(RULES.bids).map(Number), ...lower];
}

/** What a hand can be played for, at this table. @param {Scoring} scoring @returns {Stake[]} */
function stakes(scoring) {
  const plain = (scoring === "marks" ? IN_MARKS : bidsInPoints()).map((bid) => ({ bid, contract: "" }));
  const special = ["nel-o", "sevens", "splash", "plunge"].flatMap((key) => {
    const { marks = 0 } = House.rules.answer(key) ?? {};
    // Over a high bid, a Splash or Plunge may have to go above its usual price.
    const bids = House.rules.value(key) === "no" ? [] : IN_MARKS.filter((bid) => RULES.bids[bid].marks >= marks);
    return bids.map((bid) => ({ bid, contract: HOUSE.questions[key].title }));
  });
  return [...plain, ...special].map((stake) => ({ ...stake, label: HandEntry.named(stake) }));
}

/** The controls for entering or correcting one hand. They never move, so a thumb can learn them. */
export class HandEntry {
  /** @param {HTMLElement} root @param {(hand: Entered) => void} entered */
  constructor(root, entered) {
    this.root = root;
    this.stakeField = Dom.field("[name=stake]", root);
    this.takenField = Dom.field("[name=taken]", root);
    this.sides = /** @type {HTMLInputElement[]} */ (Dom.all("[name=bidders]", root));
    /** @type {Scoring} */
    this.scoring = "marks";
    /** @type {Stake[]} */
    this.stakes = [];
    /** The side that shook for this hand, where that is known. @type {number | null} */
    this.shakers = null;
    root.addEventListener("change", () => this.refresh());
    for (const button of Dom.all("[data-result]", root)) {
      button.addEventListener("click", () => {
        const hand = this.read(button.dataset.result === "made");
        if (hand) entered(hand);
        else Dom.find(this.sides.some(({ checked }) => checked) ? ".needs" : "legend", root).classList.add("urged");
      });
    }
  }

  /** @param {{ bid: number, contract: string }} stake */
  static named({ bid, contract }) {
    return contract ? `${contract}, ${Words.bid(bid)}` : Words.capital(Words.bid(bid));
  }

  get stake() {
    return this.stakes.find(({ label }) => label === this.stakeField.value) ?? this.stakes[0];
  }

  /** Whether the bidders' points are wanted, rather than made or set. */
  get countsPoints() {
    return this.scoring === "points" && !this.stake.contract;
  }

  /** Whether Nel-O is entered for a side that could not have bid it. */
  get isBarred() {
    const isKeptForShaker = House.rules.value("nel-o-only-when-forced") === "yes" && this.shakers !== null;
    const isNelO = this.stake.contract === HOUSE.questions["nel-o"].title;
    return isKeptForShaker && isNelO && this.sides[1 - Number(this.shakers)].checked;
  }

  /** @param {Scoring} scoring @param {string[]} teams @param {Entered | null} hand one to correct, or null for a new one
   * @param {number | null} shakers */
  show(scoring, teams, hand, shakers) {
    this.shakers = shakers;
    this.scoring = scoring;
    this.stakes = stakes(scoring);
    if (hand && !this.stakes.some(({ label }) => label === HandEntry.named(hand)))
      this.stakes.push({ ...hand, label: HandEntry.named(hand) });
    Dom.fill(this.stakeField, ...this.stakes.map(({ label }) => Dom.make("option", label)));
    this.stakeField.value = hand ? HandEntry.named(hand) : this.stakes[0].label;
    this.takenField.value = String(hand?.taken ?? "");
    for (const [side, radio] of this.sides.entries()) radio.checked = hand?.bidders === side;
    this.rename(teams);
    this.refresh();
  }

  passShake() {
    if (this.shakers !== null) this.shakers = 1 - this.shakers;
    this.refresh();
  }

  /** @param {string[]} teams */
  rename(teams) {
    Dom.all(".bidders span", this.root).forEach((label, side) => void Dom.fill(label, `${teams[side]} bid`));
  }

  refresh() {
    const { root, countsPoints } = this;
    Dom.find(".field span", root).textContent = this.scoring === "marks" ? "Played for" : "The bid";
    Dom.find(".taken", root).hidden = !countsPoints;
    for (const button of Dom.all("[data-result]", root)) {
      button.hidden = (button.dataset.result === "points") !== countsPoints;
      Dom.set(button, { "aria-disabled": !this.read(true) });
    }
    const needs = countsPoints ? "Enter the bidders’ points, then score it." : "Was the bid made, or set?";
    const barred = "Only the shaker may bid Nel-O. Check who is to shake, below.";
    Dom.fill(Dom.find(".needs", root), this.isBarred ? barred : needs);
    for (const label of Dom.all(".urged", root)) label.classList.remove("urged");
  }

  /** Null until the hand is complete. @param {boolean} made @returns {Entered | null} */
  read(made) {
    const bidders = this.sides.findIndex(({ checked }) => checked);
    const { bid, contract } = this.stake;
    if (bidders < 0 || this.isBarred || (this.countsPoints && !this.takenField.value)) return null;
    const taken = this.countsPoints ? Number(this.takenField.value) : null;
    return { bidders, bid, contract, taken, made: taken === null ? made : taken >= Math.min(bid, RULES.mark) };
  }
}
