// One page for whoever runs a tournament, of either kind.
#import "shared.typ": accent, at-our-table, data, masthead, page-count, sans, serif

#set document(title: data.name + ": running a tournament", date: none)
#set page("us-letter", margin: (x: 0.7in, y: 0.6in))
#set text(font: sans, size: 12.5pt, lang: "en", number-type: "lining")
#set par(leading: 0.55em, spacing: 0.9em)
#show heading: set text(font: serif, fill: accent)
#show heading.where(level: 2): set block(above: 1.2em, below: 0.65em)

#let units = data.scoring

#text(16pt, masthead(name-size: 0.75em)[Running a tournament])
#page-count
If people come alone, use *changing partners*, and one person wins. If they come in pairs, use the *round robin*, in which every pair plays every other. Each table needs a set of dominoes, a pencil and a score sheet.

Before the first round, number the tables. Have each person draw a tally card, or each pair draw a number. Then tell the room how long a round lasts, how many there will be, and which house rules you play.
#at-our-table(data.details)

== The length of a round
A round is one game at every table. It ends when a side has #data.goal #units, or when you call time. Allow five minutes between rounds for people to move.

#let lasts(minutes) = {
  let past = calc.rem(minutes, 60)
  [#calc.quo(minutes, 60) hr#if past > 0 [ #past min]]
}
#let evening(length, use) = ([#length minutes], use, ..(4, 6).map(rounds => lasts(rounds * length + (rounds - 1) * 5)))
#table(
  columns: (auto, 1fr, auto, auto),
  inset: (x: 0.6em, y: 0.45em),
  stroke: (_, _) => (bottom: 0.4pt),
  fill: (_, y) => if y == 0 { luma(235) },
  table.header([*A round of*], [*Is good for*], [*Four rounds*], [*Six rounds*]),
  ..evening(20)[A social evening],
  ..evening(30)[A club night],
  ..evening(50)[A whole day of play],
)

With changing partners you may stop after any round. A round robin is fair only if you play all of its rounds, so count them before you choose a length.

== Calling time
+ Start every table together, and give a warning when five minutes are left.
+ When the time is up, call “Finish the hand”. A table that has drawn its tiles plays that hand out and scores it. Nobody shakes again.
+ The side with more #units wins the game. If the sides are level, they play one more hand.
+ Both sides agree on the score, and write it down before they leave the table.

== Breaking ties
Go down the list only as far as you need to.

#grid(
  columns: (1fr, 1fr),
  column-gutter: 1.5em,
  [
    *With changing partners*
    + The most stars wins. A game won is 2 stars, a round sat out is 1, and a game lost is none.
    + On each tally card, subtract the total under “They” from the total under “We”. The highest result wins.
  ],
  [
    *In a round robin*
    + The most games won comes first.
    + Next come the most #units scored.
    + Then come the fewest #units given up.
  ],
)

If two pairs are still level, the winner of their own game goes first. If two people are, they share the place.

#v(1fr)
#text(9.5pt)[The order for a round robin is from Austin 42’s tournament rules. The Richardson Corporate Challenge plays games of 50 minutes, won by the side ahead, with a tie played off. The rest is our own advice.]
