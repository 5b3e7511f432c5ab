const SMALL_WORDS = new Set(
  `a about actually am an and any are as at be been being by can could did do does doing exactly for from get gets getting
   got had happen happens has have how i if im in is it its ive just know mean meaning means me my of on or our please really
   should so supposed that the their them there they this to up us was we were what whats when where which will with would
   you your need now own some else many much somebody someone ok okay alright want wanna like
   actual also anyway ever then than thing things guy guys hey hi thanks still able possible`.split(/\s+/),
);
const UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen".split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
/** A number in words. It captures the hundreds, then either the tens and their units or a small number alone. */
const SPELLED = new RegExp(
  `\\b(?:(one|two)[ -](?:hundred(?:[ -]and)?[ -])?(?=ten\\b|${TENS.join("|")}))?` +
    `(?:(${TENS.join("|")})(?:[ -](${UNITS.slice(1, 10).join("|")})\\b)?|(${UNITS.join("|")}))\\b`,
  "g",
);
/** Forms that no ending explains. @type {Record<string, string>} */
const IRREGULAR = {
  led: "lead",
  won: "win",
  made: "make",
  took: "take",
  shook: "shake",
  held: "hold",
  lost: "lose",
  threw: "throw",
  dealt: "deal",
  drew: "draw",
  forgot: "forget",
  beaten: "beat",
  goes: "go",
  going: "go",
  went: "go",
  written: "write",
  said: "say",
  chose: "choose",
  chosen: "choose",
  thrown: "throw",
  drawn: "draw",
  kept: "keep",
  sat: "sit",
  gave: "give",
  told: "tell",
  shown: "show",
  taken: "take",
  laid: "lay",
};

/** Takes a match of `SPELLED`, in which any part may be missing.
 * @param {string} _ @param {string} [hundreds] @param {string} [tens] @param {string} [units] @param {string} [alone] */
function inFigures(_, hundreds, tens, units, alone) {
  let number = 0;
  if (hundreds) number += 100 * UNITS.indexOf(hundreds);
  if (tens) number += 20 + 10 * TENS.indexOf(tens);
  if (units) number += UNITS.indexOf(units);
  if (alone) number += UNITS.indexOf(alone);
  return String(number);
}

/** Cuts words down so that "reneged" meets "renege", and "eighty four" meets "84". */
export const Stems = {
  /** @param {string} text @returns {string[]} */
  all: (text) =>
    text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[\p{M}]|['’]s?/gu, "")
      .replace(/\bfollow[ -]me\b/g, "followme")
      .replace(/\b(?:ha(?:ve|s|d)|needs?|got|required) to\b/g, "must")
      .replace(/\b(?:no[ -]one|noone)\b/g, "nobody")
      .replace(/\b(?:do|does|did|ca|wo|is|was|are|could)nt\b|\bcannot\b/g, "not")
      .replace(/\bno[ -]trumps?\b/g, "notrump")
      .replace(/\b(?:figure|work|find) out\b/g, "know")
      .replace(/\b(?:put|puts|putting) down\b/g, "play")
      .replace(/\b(?:other|opposing) (?:team|side)\b/g, "opponents")
      .replace(/\bcheat[ -]sheet/g, "cheatsheet")
      .replace(/\bnel[ -]o\b/g, "nello")
      .replace(SPELLED, inFigures)
      .match(/\d-\d\b|[\p{L}\d]+/gu) ?? [],

  /** @param {string} word @returns {string} */
  one(word) {
    const regular = Object.keys(IRREGULAR).includes(word) ? IRREGULAR[word] : word;
    return regular
      .replace(/(\D{2})ie[sd]$/, "$1y") // "tries" and "tried" become "try"
      .replace(/(\D{2}[^s\d])s$/, "$1") // "tiles" becomes "tile", but "pass" stays
      .replace(/(\D{3})(?:ing|ed)$/, "$1") // "bidding" becomes "bidd"
      .replace(/(\D{3})e$/, "$1") // "renege" becomes "reneg", as "reneged" has
      .replace(/(\D{2}([^ls\d]))\2$/, "$1"); // "bidd" becomes "bid", but "call" stays
  },

  /** Those that say something, or all of them if none does. @param {string} text @returns {string[]} */
  of(text) {
    const words = Stems.all(text);
    const telling = words.filter((word) => !SMALL_WORDS.has(word));
    return (telling.length ? telling : words).map(Stems.one);
  },

  /** Each word with the next, small ones too: "who goes" and "how many" tell what is being asked. @param {string} text */
  pairs(text) {
    const stems = Stems.all(text).map(Stems.one);
    return stems.slice(1).map((stem, index) => `${stems[index]} ${stem}`);
  },
};
