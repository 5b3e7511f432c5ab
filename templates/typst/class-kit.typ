// For each meeting: the teacher's plan or script, the deals with their slips, and a worksheet. Then all the answers.
#import "shared.typ": accent, at-our-table, data, masthead, page-count, sans, section, serif, tile
#import "flow.typ": flow
#import "script.typ": deals-to-lay-out, script

#set document(title: data.name + " class kit", date: none)
#set page("us-letter", margin: (x: 0.7in, y: 0.6in), numbering: "1")
#set text(font: sans, size: 10.5pt, lang: "en", number-type: "lining")
#set par(leading: 0.5em, spacing: 0.85em)
#show heading: set text(font: serif, fill: accent)
#show heading.where(level: 2): set block(above: 1.3em, below: 0.7em)
#show heading.where(level: 3): set text(font: sans, fill: black)

#let sheet(title) = pagebreak(weak: true) + text(14pt, masthead(title, name-size: 0.8em))
#let part(title, minutes) = heading(level: 2)[#title #text(0.8em, font: sans, weight: "regular", fill: black)[#h(0.5em) #minutes minutes]]
#let style(half) = (half: half, flat: none, coins: false, label: 3.1em)

#let named(to) = if to.url == none { to.title } else { link(to.url, to.title) }
#let code(to) = if to.url != none { image(bytes(to.qr), width: 0.7in, alt: "QR code for " + to.title) }

#let our-rules(meeting) = at-our-table(meeting.rules.join(" ", default: ""))

#let plan(meeting) = {
  if meeting.show != () or meeting.rules != () { part[Show][15] }
  grid(
    columns: (5fr, 7fr),
    column-gutter: 1.5em,
    inset: (y: 0.6em),
    stroke: (_, y) => if y > 0 { (top: 0.4pt + luma(170)) },
    ..meeting.show.map(one => (
      heading(level: 3, one.title) + flow(one.idea, style(1.4em)),
      flow(one.nodes, style(if meeting.show.map(one => one.nodes.len()).sum() > 4 { 1.3em } else { 1.6em })),
    )).flatten(),
  )
  our-rules(meeting)
  part[Play][40]
  list(
    ..if meeting.deals != () {
      ([The prepared deals: #meeting.deals.map(deal => strong(deal.title)).join("; "). Lay each out from its slips, play it, and then go over it face up.],)
    },
    ..if meeting.then != "" { (meeting.then,) },
  )
}

#let send-home(meeting) = block(breakable: false, above: 1.3em, {
  if meeting.script == none { part[Send home][5] } else if meeting.handouts + meeting.reading != () { heading(level: 2)[For anyone who wants more] }
  if meeting.questions != () [The worksheet for #lower(meeting.name). Its answers are at the end of the class kit.]
  let item(to, where) = grid(columns: 2, column-gutter: if to.url == none { 0em } else { 0.7em }, code(to), [#where \ *#named(to)*])
  let items = meeting.handouts.map(one => item(one, [To print:])) + meeting.reading.map(one => item(one, [On the site:]))
  if items != () { grid(columns: (1fr,) * calc.clamp(items.len(), 2, 4), gutter: 1em, ..items) }
})

#let prepared(meeting, number, deal) = block(breakable: false, above: 1.4em, {
  grid(
    columns: (1fr, auto),
    column-gutter: 1em,
    {
      heading(level: 2)[Deal #number: #deal.title]
      par(deal.point)
      par[On the site: #named(deal.link).]
    },
    code(deal.link),
  )
  grid(columns: (1fr, 1fr), inset: 0.6em, stroke: (thickness: 0.5pt, dash: "dashed"), ..deal.slips.map(slip => {
    block(below: 0.5em)[*#slip.seat.* #slip.duties]
    place(bottom + right, text(0.8em)[#meeting.name \ Deal #number])
    stack(dir: ltr, spacing: 0.6em, ..slip.tiles.map(index => tile(index, half: 1.6em, upright: true)))
  }))
  set text(9.5pt)
  enum(..deal.play.map(trick => [*#trick.leader: #trick.tiles.* #trick.note]))
  deal.ending
})

#for (index, meeting) in data.meetings.enumerate() {
  // The teaching pack takes the first meeting's plan and deals, and gives their pages its own numbers.
  let is-first = index == 0
  set page(numbering: none) if is-first
  let has-layouts = meeting.script != none and meeting.script.deals != ()
  sheet[#meeting.name: #meeting.title]
  section(if is-first { "plan" } else { "later" }) + page-count
  if meeting.script == none { plan(meeting) + send-home(meeting) } else {
    script(meeting.script, our-rules(meeting) + send-home(meeting))
  }
  let deals-start = if is-first { section("deals") }
  if has-layouts {
    sheet[Deals to lay out] + deals-start
    deals-to-lay-out(meeting.script)
  }
  if meeting.deals != () {
    sheet[#meeting.name: prepared deals]
    if not has-layouts { deals-start }
    [Print a copy for each table, and cut out the slips. Stand each slip’s tiles at its seat: Left is on the left of You, and Partner
      is opposite. Under the slips is the book’s play, with who leads each trick.]
    for (number, deal) in meeting.deals.enumerate(start: 1) { prepared(meeting, number, deal) }
  }
  if meeting.questions != () {
    sheet[#meeting.name worksheet: #meeting.title]
    section("later")
    [Circle your answers. A dark tile is a trump. #h(1fr) Name: #box(width: 2.5in, line(length: 100%, stroke: 0.4pt))]
    our-rules(meeting)
    v(0.4em)
    set text(11.5pt)
    let cells = meeting.questions.enumerate(start: 1).map(((number, one)) => enum(start: number, flow(one.asked, style(1.5em))))
    grid(columns: (1fr, 1fr), column-gutter: 1.5em, row-gutter: 1.7em, ..cells.map(grid.cell.with(breakable: false)))
  }
}

#let answered = data.meetings.filter(meeting => meeting.questions != ())
#if answered != () { sheet[Answers to the worksheets] }
#for meeting in answered {
  heading(level: 2)[#meeting.name: #meeting.title]
  enum(..meeting.questions.map(one => one.answer))
}
