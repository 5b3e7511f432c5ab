# The plan of class-kit.pdf. “leads#voiding” is the first example under that heading, and “learn#trump 2” is the lesson
# named trump-2.

week 1:
  title: Tricks and trump
  show:
    - tutorial#suits
    - tutorial#trump
    - tutorial#lead
    - tutorial#follow
    - tutorial#winner
  rules: small end, renege
  deals:
    - tutorial#whole-hand
    - reading#read-zero
  then: Shake and play with no bidding. Take turns to name trump and lead, and count tricks.
  worksheet:
    - learn#follow
    - learn#follow 2
    - learn#lead
    - learn#trump 2
    - learn#trump 3
    - learn#other-end
    - learn#other-end 2
    - tutorial#try-it
  home: first-game-card.pdf, learn#trick

week 2:
  title: Count and bidding
  show:
    - tutorial#count
    - tutorial#scoring
    - winning-hands#rule-of-nine
    - winning-hands#rule-of-nine 2
  rules: all pass, scoring, doubles as trump
  deals:
    - leads#defending
    - harder-bids#follow-me
    - harder-bids#forced if all pass = forced bid
  then: Shake, bid and play, and keep score. Add up each hand aloud.
  worksheet:
    - learn#count
    - learn#count 2
    - learn#result
    - learn#result 2
    - learn#result 3
    - learn#bid
    - learn#bid 2
    - learn#bid 4
  home: booklet.pdf, learn#count

week 3:
  title: Making your bid
  show:
    - winning-hands#sure-tricks
    - winning-hands#sure-tricks 2
    - winning-hands#offs
    - reading#counting-trumps
    - reading#voids
  deals:
    - reading#read-discard
    - advanced#last-trump
  then: Play a game. After each trick, the bidder says how many trumps are out.
  worksheet:
    - learn#bid 3
    - learn#other-end 3
    - learn#other-end 4
    - learn#calls
    - reading#read-plan
    - advanced#without-the-double
  home: winning-hands#sure-tricks, practice

week 4:
  title: Partner and defense
  show:
    - leads#small-leads
    - reading#partner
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
    - bidders-partner#count
    - leads#boss-trump
    - bidders-partner#leading-for-partner
    - leads#risk-a-five
  home: card-4x6.pdf, advice-card.pdf, leads, puzzles
