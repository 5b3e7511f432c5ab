// A page for each number of pairs: who plays whom at which table, and a grid for the results.
#import "shared.typ": accent, at-our-table, data, masthead, page-count, sans, section, serif

#set document(title: data.name + " round robin", date: none)
#set page("us-letter", margin: 0.6in)
#set text(font: sans, size: 12pt, lang: "en", number-type: "lining")
#show heading: set text(font: serif, fill: accent)

// Ruled by hand: as a table, its hundreds of empty cells would take longer to set than all the rest.
#let standings(pairs, rounds) = layout(room => {
  let (head, total) = (0.26in, 0.6in)
  let row = calc.min(0.6in, (room.height - head) / pairs)
  let round = calc.min(0.7in, 4.2in / rounds)
  let columns = (([Pair], room.width - rounds * round - 3 * total),)
  columns += range(rounds).map(number => (str(number + 1), round)) + ([Won], [For], [Against]).map(title => (title, total))
  let height = head + pairs * row
  block(width: room.width, height: height, stroke: 0.8pt, {
    place(rect(width: 100%, height: head, fill: luma(235)))
    let x = 0pt
    for (index, (title, width)) in columns.enumerate() {
      place(dx: x, box(width: width, height: head, align(center + horizon, text(10pt, weight: "bold", title))))
      place(dx: x, line(angle: 90deg, length: height, stroke: if index in (1, rounds + 1) { 0.8pt } else { 0.4pt }))
      x += width
    }
    for pair in range(pairs) {
      place(dy: head + pair * row, line(length: 100%, stroke: 0.4pt))
      place(dx: 0.4em, dy: head + (pair + 0.5) * row - 0.35em, text(weight: "bold", str(pair + 1)))
    }
  })
})

#for (pairs, rounds) in data.schedules {
  let has-byes = calc.odd(pairs)
  let titles = ("Round", ..range(calc.quo(pairs, 2)).map(table => "Table " + str(table + 1)), ..if has-byes { ("Bye",) })
  page(grid(
    rows: (auto, 1fr),
    row-gutter: 0.8em,
    {
      section(str(pairs) + " pairs") + page-count
      text(16pt, masthead(name-size: 0.75em)[Round robin for #pairs pairs])
      [Give each pair a number. Every pair meets every other once#if has-byes [, and sits out one round].]
      at-our-table(data.details)
      table(
        columns: (1fr,) * titles.len(),
        align: center,
        inset: (y: if pairs > 10 { 0.45em } else { 0.55em }),
        stroke: (_, _) => (bottom: 0.4pt),
        fill: (_, y) => if y == 0 { luma(235) },
        table.header(..titles.map(title => text(weight: "bold", title))),
        ..rounds.enumerate(start: 1).map(((number, cells)) => (text(weight: "bold", str(number)), ..cells)).flatten(),
      )
      heading(level: 2)[Standings]
      [Under each round, write the pair’s #data.scoring and then its opponents’, and circle a win. Rank by games won, then
        most #data.scoring for, then fewest against.]
    },
    standings(pairs, rounds.len()),
  ))
}
