// For each number of people: a page for the host, and then a tally card for each person.
#import "shared.typ": accent, data, masthead, page-count, sans, section, serif

#set document(title: data.name + " changing partners", date: none)
#set page("us-letter", margin: 0.6in)
#set text(font: sans, size: 12pt, lang: "en", number-type: "lining")
#show heading: set text(font: serif, fill: accent)

#let head = 0.25in

// A grid ruled as one drawing. As tables, the thousands of empty cells would take longer to set than all the rest.
#let ruled(columns, rows, row) = {
  let width = columns.map(column => column.last()).sum()
  let height = head + rows * row
  let lines = range(rows).map(index => (curve.move((0pt, head + index * row)), curve.line((width, 0pt), relative: true)))
  place(rect(width: width, height: head, fill: luma(235)))
  let x = 0pt
  for (title, across) in columns {
    place(dx: x, box(width: across, height: head, align(center + horizon, text(9pt, weight: "bold", title))))
    lines.push((curve.move((x, 0pt)), curve.line((x, height))))
    x += across
  }
  place(curve(stroke: 0.4pt, ..lines.flatten()))
  place(rect(width: width, height: height, stroke: 0.8pt))
}

// One word in each row of a column.
#let filled(x, width, row, words) = place(dx: x, dy: head + row / 2 - 0.35em, block(width: width, {
  set text(top-edge: 0.7em, bottom-edge: 0em)
  set par(leading: row - 0.7em)
  align(center, words.join("\n"))
}))
#let numbers(last) = range(1, last + 1).map(str)

#let chart(rounds) = {
  let (tables, sitting-out) = rounds.first()
  let has-rests = sitting-out != ()
  let titles = ("Round", ..numbers(tables.len()).map(number => "Table " + number), ..if has-rests { ("Sitting out",) })
  let game(sides) = sides.map(side => side.map(str).join(" & ")).join(" v ")
  let cells(number, (tables, out)) = (str(number), ..tables.map(game), ..if has-rests { (out.map(str).join(", "),) })
  table(
    columns: (auto,) + (1fr,) * (titles.len() - 1),
    align: center,
    inset: 0.5em,
    stroke: (_, _) => (bottom: 0.4pt),
    fill: (_, y) => if y == 0 { luma(235) },
    table.header(..titles.map(title => text(weight: "bold", title))),
    ..rounds.enumerate(start: 1).map(one => cells(..one)).flatten(),
  )
}

#let standings(people) = {
  let row = calc.min(0.5in, 5.2in / people)
  let columns = (("Number", 0.7in), ("Name", 3.4in), ..("Stars", "We", "They", "Place").map(title => (title, 0.8in)))
  block(width: 100%, height: head + people * row, ruled(columns, people, row) + filled(0in, 0.7in, row, numbers(people)))
}

#let card(person, seats) = {
  let row = 0.28in
  let columns = (("Round", 0.42in), ("Table", 0.38in), ("Partner", 0.48in), ..("We", "They", "Stars").map(title => (title, 0.34in)))
  set text(11pt)
  place(dy: 0.12in, text(14pt, weight: "bold", "No. " + str(person)))
  place(dx: 0.65in, dy: 0.28in, line(length: 1.65in, stroke: 0.4pt))
  place(dy: 0.42in, block(width: 2.3in, {
    pdf.artifact(ruled(columns, seats.len() + 1, row) + filled(0in, 0.42in, row, numbers(seats.len()) + ("Total",)))
    filled(0.42in, 0.38in, row, seats.map(seat => if seat == none { "Sit" } else { str(seat.first()) }))
    filled(0.8in, 0.48in, row, seats.map(seat => if seat == none { "out" } else { str(seat.last()) }))
  }))
  place(bottom, pdf.artifact(text(9pt)[Write both sides’ #data.scoring. A win is 2 stars, \ sitting out is 1, and a loss is 0.]))
}

#let cards-on-a-page = 9

#for (people, rounds, cards) in data.seatings {
  page({
    text(16pt, masthead(name-size: 0.75em)[Changing partners for #people people])
    section(str(people) + " people") + page-count
    [Cut out the tally cards that follow this page, and let each person draw one and write their name on it. A card shows
      where to sit and with whom. Nobody has the same partner twice.]
    if calc.rem(people, 4) != 0 [ Nobody sits out a second time until everyone has sat out once.]
    chart(rounds)
    heading(level: 2)[Standings]
    [At the end, copy the totals from each card. The most stars wins.]
    standings(people)
  })
  for some in cards.enumerate(start: 1).chunks(cards-on-a-page) {
    page(margin: 0.5in, header: text(9pt)[Tally cards for #people people], grid(
      columns: (2.5in,) * 3,
      rows: 3.3in,
      ..some.map(one => grid.cell(inset: 0.1in, stroke: (thickness: 0.5pt, dash: "dashed"), card(..one))),
    ))
  }
}
