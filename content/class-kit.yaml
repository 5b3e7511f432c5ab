# The plan of class-kit.pdf. “leads#voiding” is the first example under that heading, and “learn#trump 2” is the lesson
# named trump-2. In week 4, a table that plays Nel-O or Sevens is shown those in place of some examples.

week 1:
  title: A first evening
  script: class-kit/evening.script.md
  home: learn, play

week 2:
  title: Bidding and scoring
  show:
    - tutorial#scoring
    - winning-hands#rule-of-nine
    - winning-hands#rule-of-nine 2
  rules: all pass, scoring, doubles as trump
  deals:
    - tutorial#whole-hand
    - leads#defending
    - harder-bids#forced if all pass = forced bid
  then: Shake, bid and play, and keep score. Add up each hand aloud.
  worksheet:
    - learn#other-end 2
    - learn#count 2
    - learn#result
    - learn#result 2
    - learn#result 3
    - learn#bid
    - learn#bid 2
    - learn#bid 4
  home: booklet.pdf, learn#auction

week 3:
  title: Making your bid
  show:
    - winning-hands#sure-tricks
    - winning-hands#sure-tricks 2
    - winning-hands#offs
    - reading#counting-trumps
    - reading#voids
  deals:
    - reading#read-zero
    - harder-bids#follow-me
  then: Play a game. After each trick, the bidder says how many trumps are out.
  worksheet:
    - learn#bid 3
    - learn#other-end 3
    - learn#other-end 4
    - learn#calls
    - reading#read-plan
    - advanced#without-the-double
  home: winning-hands#sure-tricks, play

week 4:
  title: Partner and defense
  show:
    - bidders-partner#count
    - bidders-partner#keep-count if nel-o = no
    - reading#partner if sevens = no
    - variants#nel-o
    - variants#nel-o 3
    - variants#nel-o 4
    - variants#sevens 2
  deals:
    - bidders-partner#partners-lead
    - leads#leading-as-defender
    - variants#nel-o-defense
    - variants#splash-and-plunge
  then: Play a whole game, with new partners.
  worksheet:
    - learn#give
    - learn#give 2
    - leads#leading-as-defender 2
    - leads#boss-trump
    - bidders-partner#leading-for-partner
    - leads#risk-a-five
  home: card-4x6.pdf, advice-card.pdf, leads, train
