import { HOUSE } from "../data/house.js";
import { RULES } from "../data/rules.js";
import { Auction } from "./auction.js";
import { HouseRules } from "./house-rules.js";
import { Notation } from "./notation.js";
import { Position } from "./position.js";
import { Refusal } from "./refusal.js";
import { Score } from "./score.js";
import { Scorecard } from "./scorecard.js";
import { Tiles } from "./tiles.js";
import { Tracking } from "./tracking.js";
import { Transcript } from "./transcript.js";
import { Words } from "./words.js";

/** @import { Terms } from "./terms.js" */

/** One of the reader's turns: to bid, to name trump, or to play the tile at that index. @typedef {"bid" | "call" | number} Step */

/** The shortest auction that ends in a bid. @param {number} bid */
const climbTo = (bid) =>
  RULES.seats.map((_, place) => {
    const step = Math.min(bid, RULES.openingCap) + place * RULES.mark;
    return step <= bid ? step : 0;
  });

/** The tiles that a link gives: a whole deal, or else the reader's hand. @param {Record<string, string>} settings */
function tilesIn({ deal = "", hand = "" }) {
  const tiles = Notation.tiles(deal || hand);
  const isWhole = deal !== "" || hand === "";
  const wanted = isWhole ? RULES.tiles.length : Tiles.HAND;
  if (tiles.length !== wanted) throw Notation.wrongNumber(isWhole ? "A deal" : "A hand", wanted, tiles);
  return tiles;
}

/** The auction that a link gives. If it names only the winner and the bid, the rest is made up.
 * @param {Record<string, string>} settings */
function auctionIn({ shaker = "", bids = "", leader = "", bid = "" }) {
  if (bids || !leader) {
    const said = bids ? bids.toLowerCase().split(",") : [];
    return { said, shaker: Notation.seat(shaker), isUnheard: false };
  }
  const climb = climbTo(Notation.bid(bid) || RULES.lowestBid);
  const winnersPlace = climb.indexOf(Math.max(...climb));
  const said = climb.map((one) => Auction.write({ bid: one }));
  return { said, shaker: (Notation.seat(leader) + 3 - winnersPlace) % 4, isUnheard: true };
}

/** @param {Terms} terms @param {number} plays how many came before it @param {string} why */
function wrongPlay(terms, plays, why) {
  const trick = Math.floor(plays / terms.players.length) + 1;
  return new Refusal(`Play ${plays + 1}, in trick ${trick}, cannot be right. ${why}`);
}

/** Refuses a tile that is marked with a seat whose turn it was not.
 * @param {Terms} terms @param {Tile[]} tiles @param {{ seat?: Seat }[]} noted */
function checkSeats(terms, tiles, noted) {
  const position = new Position(terms);
  for (const [plays, tile] of tiles.entries()) {
    const { turn } = position;
    const seat = noted[plays]?.seat ?? turn;
    if (seat !== turn) {
      const whose = turn === 0 ? "your" : `${RULES.seats[turn]}’s`;
      const why = `It is ${whose} turn, but the ${Tiles.name(tile)} is marked “${RULES.seats[seat]}”.`;
      throw wrongPlay(terms, plays, why);
    }
    position.play(tile);
  }
}

/** The house rules that a link gives. @param {Record<string, string>} settings */
function rulesIn(settings) {
  const stated = Object.entries(HOUSE.questions).filter(([key, { isInDeal }]) => isInDeal && settings[key]);
  const given = stated.map(([key, { answers, title }]) => {
    const value = HouseRules.inOrder(settings[key].toLowerCase());
    if (Object.keys(answers).includes(value)) return [key, value];
    throw new Refusal(`“${Words.clipped(value)}” is not an answer to “${title}”.`);
  });
  return new HouseRules(Object.fromEntries(given)).forcing(settings.forced === "yes");
}

/**
 * One hand, from the shake to the last trick. It is saved and shared as the settings of a link,
 * and read back by playing it through, so a damaged one is always refused.
 * In a hand that the reader remembers, the other three hands are empty.
 */
export class Deal {
  /** @param {Tile[][]} hands @param {Seat} shaker @param {HouseRules} rules @param {GameScore} [score] before this hand */
  constructor(hands, shaker, rules = new HouseRules(), score = undefined) {
    this.hands = hands;
    this.shaker = shaker;
    this.rules = rules;
    this.auction = new Auction(shaker, rules, score);
    /** Whether the winning bid is all that is known of the auction. The rest is then made up, and not to be shown. */
    this.isUnheard = false;
    /** Whether its record goes on past a forgotten tile that cannot be worked out. */
    this.isCutShort = false;
    /** @type {Terms | null} */
    this.terms = null;
    /** @type {Tile[]} */
    this.played = [];
    /** Drawing the table asks for the same position many times. @type {{ position: Position, played: string } | null} */
    this.latest = null;
  }

  /** @param {Record<string, string>} settings */
  static read(settings) {
    const { trump = "", played = "" } = settings;
    const tiles = tilesIn(settings);
    const { said, shaker, isUnheard } = auctionIn(settings);
    const call = trump ? Notation.contract(trump) : null;
    const rules = rulesIn(settings).allowing(call?.name ?? "", said);
    const deal = new Deal(Tiles.hands(tiles), shaker, rules, Score.read(settings));
    deal.isUnheard = isUnheard;
    for (const one of said) deal.say(deal.auction.read(one));
    if (call) deal.name(call);
    const noted = Transcript.read(played);
    const known = Transcript.known(noted, (tiles) => deal.couldBegin(tiles, noted));
    deal.replay(known, noted);
    deal.isCutShort = known.length < noted.length;
    return deal;
  }

  /** @returns {Record<string, string>} */
  write() {
    const auction = {
      shaker: String(this.shaker),
      forced: this.rules.isForced ? "yes" : "",
      bids: this.auction.turns.map(Auction.write).join(","),
    };
    return {
      [this.isWhole ? "deal" : "hand"]: Notation.write(this.hands.flat()),
      ...(this.isUnheard ? { leader: String(this.bidder), bid: String(this.bid) } : auction),
      trump: this.call?.name ?? "",
      played: Notation.write(this.played),
      ...this.rules.inDeal,
      ...Score.write(this.auction.score),
    };
  }

  /** Whether all four hands are known. */
  get isWhole() {
    return this.hands[1].length > 0;
  }

  /** A copy, as it stood before one of the reader's steps. @param {Step} step */
  before(step) {
    const copy = Deal.read(this.write());
    copy.played.length = typeof step === "number" ? step : 0;
    if (typeof step !== "number") copy.terms = null;
    if (step === "bid") copy.bids.length = this.auction.placeOf(0);
    return copy;
  }

  /** Bids, names trump or plays, whichever is due. @param {string} choice as a link writes it */
  choose(choice) {
    if (this.phase === "bidding") this.say(this.auction.read(choice));
    else if (this.phase === "calling") this.name(Notation.contract(choice));
    else this.play(Tiles.named(choice));
    return this;
  }

  get bids() {
    return this.auction.bids;
  }

  /** The standing bid, or 0. */
  get bid() {
    return this.auction.bid;
  }

  get bidder() {
    return this.auction.bidder;
  }

  get call() {
    return this.terms?.call ?? null;
  }

  /** The standing bid and its call: "31 at fives", or "Plunge at fours". */
  get spoken() {
    return `${Auction.spoken(this.auction)}${this.call ? ` at ${this.call.spoken}` : ""}`;
  }

  get phase() {
    if (!this.auction.isOver) return "bidding";
    if (!this.bid) return "passed";
    if (!this.terms) return "calling";
    const { isOver, outcome, call } = this.position();
    // Where only tricks count, nothing is left to play for once the bid is decided.
    const endsEarly = call.aim !== "points" && outcome !== "open";
    return isOver || endsEarly ? "over" : "playing";
  }

  /** @returns {Seat} */
  get turn() {
    return this.terms ? this.position().turn : this.auction.turn;
  }

  /** Marks won by each side: none until the bid is made or set. */
  get marks() {
    return this.score("marks");
  }

  /** Whether the hand is won, lost or thrown in, though tiles may be left. */
  get isDecided() {
    return this.phase === "passed" || this.marks.some((marks) => marks > 0);
  }

  /** What each side scores: in points, nothing until the last trick. @param {import("./scorecard.js").Scoring} scoring */
  score(scoring) {
    const result = this.terms?.result(this.position().points);
    if (!result) return [0, 0];
    if (scoring === "points" && this.phase !== "over") return [0, 0];
    return Scorecard.score(result, scoring);
  }

  /** The play up to some point; by default, all of it. */
  position(plays = this.played.length) {
    if (!this.terms) throw new Refusal("Nothing can be played before trump is named.");
    const played = this.played.slice(0, plays);
    if (this.latest?.position.terms !== this.terms || this.latest.played !== String(played)) {
      this.latest = { position: new Position(this.terms, played), played: String(played) };
    }
    return this.latest.position;
  }

  /** @param {Seat} seat @returns {Mask} */
  held(seat, plays = this.played.length) {
    return Tiles.mask(this.hands[seat]) & ~Tiles.mask(this.played.slice(0, plays));
  }

  /** What the player whose turn it is may know. @returns {View} */
  view(plays = this.played.length) {
    const { call, turn } = this.position(plays);
    const { bid, bids, played } = this;
    const { special } = this.auction;
    return {
      hand: this.held(turn, plays),
      call: call.name,
      bid,
      bids: this.isUnheard ? [] : [...bids],
      rules: this.rules.unusual,
      score: this.firstSpeakersScore,
      ...(special ? { special } : {}),
      played: played.slice(0, plays),
    };
  }

  /** What the player who is to bid, or to name trump, may know. @returns {AuctionView} */
  get auctionView() {
    const { auction, bids, rules, isUnheard } = this;
    const specials = auction.specials.slice(0, bids.length);
    const score = this.firstSpeakersScore;
    return { hand: this.held(auction.turn), bids: [...bids], specials, rules: rules.unusual, score, isUnheard };
  }

  get firstSpeakersScore() {
    return Score.seenFrom(this.auction.score, this.auction.seatOf(0));
  }

  /** @param {number} bid */
  offer(bid) {
    this.say({ bid });
  }

  /** A seat whose tiles are not known is trusted to have the doubles. @param {import("./auction.js").Offer} offer */
  say(offer) {
    const hand = this.held(this.auction.turn);
    this.auction.say(offer, hand === 0 ? Tiles.ALL : hand);
  }

  /** @param {Call} call */
  name(call) {
    if (this.terms) throw new Refusal("Trump has been named.");
    this.terms = this.auction.terms(call);
  }

  /** @param {Tile} tile */
  play(tile) {
    const position = this.position();
    if (!Tiles.has(position.legal(this.held(position.turn)), tile)) {
      throw new Refusal(`${RULES.seats[position.turn]} cannot play the ${Tiles.name(tile)} there.`);
    }
    this.played.push(tile);
  }

  /** Plays tiles from the first lead, and names the first that cannot be right.
   * @param {Tile[]} tiles @param {{ seat?: Seat }[]} noted who is said to have played each */
  replay(tiles, noted = []) {
    if (!tiles.length) return;
    const { terms } = this.position();
    checkSeats(terms, tiles, noted);
    if (!this.isWhole) {
      const { position, fault } = Tracking.under(terms, this.hands[0], tiles);
      if (fault) throw wrongPlay(terms, Tiles.size(position.gone), fault);
      this.played = tiles;
      return;
    }
    for (const [plays, tile] of tiles.entries()) {
      try {
        this.play(tile);
      } catch (error) {
        throw error instanceof Refusal ? wrongPlay(terms, plays, error.message) : error;
      }
    }
  }

  /** Whether the play could have begun with some tiles. @param {Tile[]} tiles @param {{ seat?: Seat }[]} noted */
  couldBegin(tiles, noted) {
    try {
      this.replay(tiles, noted);
      return true;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    } finally {
      this.played = [];
    }
  }

  get canTakeBack() {
    return this.bids.length > this.auction.placeOf(0);
  }

  /** Undoes your latest play, call or bid, and all that came after it. */
  takeBack() {
    do {
      if (this.played.length) this.played.pop();
      else if (this.terms) this.terms = null;
      else this.bids.pop();
    } while (this.turn !== 0 && this.bids.length);
  }
}
