# Cite one of these in a page with {cite}`key`. They are numbered in this order.
n42pa:
  title: Rules of play
  by: National 42 Players Association (N42PA)
  url: http://n42pa.org/rules.html
  checked: The start of the older page. The rules have since moved to n42pa.org/home/rules.
  supports: The order of bidding, the lowest bid, the two-mark cap and five-mark ceiling, the nine calls, no forced bid, who shakes first, and no table talk. This older page accepts indicating, which the 2019 rules no longer do.
  reported: The 2019 text on rows of four and three, rearranging tiles, renege penalties, and doubles as a suit in follow me.
pagat:
  title: "42"
  by: McLeod, Pagat
  url: https://www.pagat.com/domino/trick/42.html
  checked: The start of the page.
  supports: Two suits to a tile, the double on top, trumps leaving their other suit, and the count.
  reported: The doubles and marks for Splash and Plunge; Low-No.
celko:
  title: Texas 42
  by: Celko, Pagat
  url: https://pagat.com/domino/trick/texas42.html
  checked: The start of the page, which says that it draws on Roberson’s book.
  supports: The shake and the draw.
  reported: Advice on defense, saving a trump on bids of 30 to 35, where bids bunch, and the forced 30.
proft:
  title: Scoring, trumps, indicating and definitions
  by: Paul Proft, texas42.net
  url: http://texas42.net/42nutshell.html
  checked: The start of this page and of 42scoring, trumps, 42indicating and definitions on the same site.
  supports: The count, the ALL tally, points to 250, stopping once made or set, doubles as trump, a trump not following its other number, indicating, and slang.
online:
  title: How to play
  by: 42-online.com
  url: http://www.42-online.com/how.php
  checked: The start of the page.
  supports: Following suit, the winner leading, the ladder of bids, marks on a set, and the forced bid.
bga:
  title: Help for Forty-Two, and “Texas 42”
  by: Board Game Arena; the Eighty Games blog
  url: https://eightygames.wordpress.com/2015/01/12/texas-42/
  checked: All of the help page, and the start of the blog post linked here.
  supports: A lead calling for its high end, and the chain of rules for a trick.
megs:
  title: Forty-two
  by: forty-two.50megs.com
  url: http://forty-two.50megs.com
  checked: The whole page.
  supports: The ladder of marks, what bids of 36 to 41 can lose, doubles as trump, stacking, the cost of a renege, and the names ace, deuce and trey.
hearne:
  title: Hearne tournament rules
  url: http://hearnechamber.org/42-registration/
  checked: Rules 1 to 10.
  supports: A new shake after four passes, a led double calling for doubles when they are trump, a first lead that need not be trump, unnamed trump, no doubles suit in follow me, and stacking.
harper:
  title: Harper tournament rules
  url: http://www.harpercommunitypark.org/42-tournament.html
  checked: The start of the page.
  supports: The forced bid, raising one mark at a time, and a bid out of turn.
earth:
  title: Strategy for 42
  by: earth.com, as archived in 2004
  url: http://web.archive.org/web/20040626092920/http://www.earth.com/dominoes-42/strategy.html
  checked: The start of the page.
  supports: Leading a bad off first, a small off to partner, baiting with a trump, risking at most a five, the danger in fours, fives and sixes, the helping 30, the blocking 36, and a double ahead of an off.
austin-voiding:
  title: Voiding
  by: Austin 42
  url: https://austin42.org/winning-42/voiding/
  checked: The whole page.
  supports: Why to void a suit.
austin-indicating:
  title: Indicating
  by: Austin 42
  url: https://austin42.org/winning-42/indicating/
  checked: The start of the page.
  supports: What indicating is.
proft-hill:
  title: Indicating Doubles in 42
  by: An exchange between Paul Proft and Glynn Hill, texas42.net
  url: http://texas42.net/Hillconversation.html
  checked: The start of the page.
  supports: The two sides of the quarrel over indicating.
rule-17:
  title: Fair Play Rule Considerations in 42 Competition
  by: Paul Proft, texas42.net
  url: http://texas42.net/ruleAdds.html
  checked: The start of the page, which quotes the rule. It was not checked against the N42PA’s own copy.
  supports: That Hallettsville’s rules of 2023 do not define talking across the table.
  reported: The N42PA’s rule 17 of September 2019, under which any meaning agreed beforehand is cheating, in a bid or in a discard.
austin-rules:
  title: Tournament rules
  by: Austin 42
  url: https://austin42.org/learn/tournament-rules/
  checked: The start of the page.
  supports: Straight 42 at that club’s events.
austin-terms:
  title: Terminology and definitions
  by: Austin 42
  url: https://austin42.org/learn/42-terminology-definitions/
  checked: The start of the page.
  supports: Terms, laydowns and stacking.
  reported: The club’s bids that show support; three doubles for Plunge and four for Splash; Reshake, Double Low and Doubles Reverse.
lechner:
  title: Lechner Hall rules
  by: texas42.net
  url: http://texas42.net/lechnerhall.html
  checked: The start of the page.
  supports: Splash and Plunge, four forms of Nel-O, Sevens, follow me with doubles high or low, and the forced bid.
dominoplay:
  title: Plunge, and Nel-O
  by: Domino-Play
  url: http://domino-play.com/Games/Plunge.htm
  checked: The whole of this page and of the Nel-O page beside it.
  supports: Plunge on four doubles for four marks, jumping the cap; Nel-O.
sevens:
  title: Sevens
  by: dominorules.com
  url: https://www.dominorules.com/sevens
  checked: The whole page.
  supports: The rules of Sevens.
blog:
  title: Rule variations
  by: The 42 Dominoes blog
  url: http://42-dominoes.blogspot.com/2008/12/rule-variations.html
  checked: The start of the page.
  supports: Plunge for two marks, and how doubles rank in Nel-O from region to region.
texas42org:
  title: Probabilities
  by: texas42.org
  url: https://texas42.org/probabilities1_files/sheet001.htm
  checked: The whole table.
  supports: An exact table of partner’s trumps, which agrees with ours.
proft-odds:
  title: Odds table
  by: texas42.net
  url: http://texas42.net/oddsTable.html
  checked: The start of the page.
  supports: Longest-suit odds found by simulating 100,000 hands.
wikipedia:
  title: 42 (dominoes)
  by: Wikipedia
  url: https://en.wikipedia.org/wiki/42_(dominoes)
  checked: The start of the article.
  supports: The origin story, the 2011 designation, Hallettsville, games of seven marks or 250 points, and the forced bid.
monthly:
  title: How to play 42
  by: Texas Monthly
  url: https://www.texasmonthly.com/culture/how-to-play-42/
  checked: Its teaser only.
  supports: The origin story.
roberson:
  title: Winning 42
  by: Dennis Roberson, Texas Tech University Press
  checked: Not read. Listed as further reading only.
followme:
  title: How to play
  by: Follow Me 42
  url: https://followme42.com/howtoplay
  checked: Not read. Listed as further reading only.
