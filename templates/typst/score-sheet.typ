// In marks, six games to a sheet, each with a faint tally for both sides to ink in. In points, two games of running totals.
#import "shared.typ": at-our-table, data, masthead, page-count, qr-code, serif, tally

#set document(title: data.name + " score sheet", date: none)
#set page("us-letter", margin: 0.7in)
#set text(font: serif, size: 11pt, lang: "en", number-type: "lining")

#let team(name) = [*#name* #box(width: 1fr, line(length: 100%, stroke: 0.4pt))]

#let in-marks() = (
  how: if data.tally == data.strokes [
    Ink one stroke for each mark: three for the A, two for each L. The first side to spell ALL wins.
  ] else [Ink one stroke for each mark. The first side to ink them all wins.],
  games: table(
    columns: (auto, 1fr, 1fr),
    rows: (0.5in,) + (1.05in,) * 6,
    align: center + horizon,
    inset: 10pt,
    stroke: 0.5pt,
    table.header([*Game*], team[We], team[They]),
    ..range(1, 7).map(game => (text(16pt, str(game)),) + (tally(0, 0.78in, strokes: data.tally),) * 2).flatten(),
  ),
  rule: [A bid that is made scores one mark for the bidders. A bid that is set scores one for the defenders.
    A bid in marks scores that many, for whichever side wins the hand.],
)

#let running-totals = table(
  columns: (0.8fr,) + (1fr,) * 4,
  rows: (0.5in, 0.3in) + (0.4in,) * 16,
  align: center + horizon,
  stroke: 0.5pt,
  fill: (x, y) => if y > 0 and x in (2, 4) { luma(240) },
  table.header(
    table.cell(rowspan: 2)[*Bid*],
    ..([We], [They]).map(name => table.cell(colspan: 2, team(name))),
    ..([Hand], [Total]) * 2,
  ),
  ..([],) * (5 * 16),
)
#let in-points = (
  how: [Write what each side scores for the hand, and its total so far. The first side to 250 wins.],
  games: grid(columns: (1fr, 1fr), column-gutter: 0.25in, running-totals, running-totals),
  rule: [If the bid is made, each side scores what it took. If it is set, the bidders score nothing, and the defenders
    score what they took plus the bid. A bid of 84 or more that is made scores the whole bid. Any special
    contract scores just its bid, for the side that wins it.],
)

#let sheet = if data.tally == () { in-points } else { in-marks() }
#text(16pt, masthead[Score sheet])
#page-count
#sheet.how
#at-our-table(data.details)

#sheet.games

#grid(columns: (1fr, auto), column-gutter: 1.5em, sheet.rule, if data.address != "" { qr-code(0.7in) })
