// Six games to a sheet, each with a faint ALL for both sides to ink in.
#import "shared.typ": data, masthead, qr-code, serif, tally

#set document(title: data.name + " score sheet", date: none)
#set page("us-letter", margin: 0.7in)
#set text(font: serif, size: 11pt, lang: "en", number-type: "lining")

#let team(name) = [*#name* #box(width: 1fr, line(length: 100%, stroke: 0.4pt))]

#text(16pt, masthead[Score sheet])
Ink one stroke for each mark: three for the A, two for each L. The first side to spell ALL wins.

#table(
  columns: (auto, 1fr, 1fr),
  rows: (0.5in,) + (1.05in,) * 6,
  align: center + horizon,
  inset: 10pt,
  stroke: 0.5pt,
  table.header([*Game*], team[We], team[They]),
  ..range(1, 7).map(game => (text(16pt, str(game)), tally(0, 0.78in), tally(0, 0.78in))).flatten(),
)

#grid(
  columns: (1fr, auto),
  column-gutter: 1.5em,
  [A bid that is made scores one mark for the bidders. A bid that is set scores one for the defenders.
    A bid in marks scores that many, for whichever side wins the hand.],
  if data.address != "" { qr-code(0.7in) },
)
