// A meeting that is written out, from paper/class_script.py: the teacher's pages, and the sheet for each table.
#import "shared.typ": sans, tile
#import "flow.typ": flow, whole

#let clock(minutes) = {
  let past = calc.rem(minutes, 60)
  str(calc.quo(minutes, 60)) + if past < 10 { ":0" } else { ":" } + str(past)
}

#let timetable(parts) = block(breakable: false, above: 1.3em, {
  heading(level: 2)[The #parts.map(part => part.minutes).sum() minutes]
  table(
    columns: (auto, 1fr, auto),
    align: (left, left, right),
    inset: (x: 0.6em, y: 0.4em),
    stroke: (_, _) => (bottom: 0.4pt + luma(170)),
    fill: (_, y) => if y == 0 { luma(235) },
    table.header([*From the start*], [*Part*], [*Minutes*]),
    ..parts.map(part => (clock(part.start), part.title, str(part.minutes))).flatten(),
  )
})

#let part(one) = {
  let when = [#clock(one.start) to #clock(one.start + one.minutes), #one.minutes min]
  let timing = if one.minutes > 0 { h(0.7em) + text(0.8em, font: sans, weight: "regular", fill: black, when) }
  if one.title != "" { heading(level: 2, one.title + timing) }
  flow(one.nodes, (half: 1.4em, flat: none, coins: false, label: 4.6em))
}

// First comes all that a teacher reads beforehand. After that, no part runs over a page if it can be helped.
#let script(written, also-beforehand) = {
  set text(11.5pt)
  let timed = written.parts.filter(one => one.minutes > 0)
  let start = if timed == () { written.parts.len() } else { written.parts.position(one => one.minutes > 0) }
  written.parts.slice(0, start).map(part).join()
  if timed != () { timetable(timed) }
  also-beforehand
  pagebreak(weak: true)
  for one in written.parts.slice(start) { block(above: 1.6em, whole(part(one))) }
}

#let deals-to-lay-out(written) = {
  set text(13pt)
  [Turn all the dominoes face up. Find the seven that are drawn for your seat, and put them in front of you.]
  for (number, hands) in written.deals.enumerate(start: 1) {
    let seats = written.seats.zip(hands).map(((seat, hand)) => {
      block(below: 0.5em, strong(seat))
      stack(dir: ltr, spacing: 0.5em, ..hand.map(index => tile(index, half: 1.7em, upright: true)))
    })
    block(breakable: false, above: 1em, {
      heading(level: 2)[Deal #number]
      grid(columns: (1fr, 1fr), inset: 0.5em, stroke: 0.4pt + luma(120), ..seats)
    })
  }
  v(1fr)
  block(breakable: false, {
    [Cut off these labels, and put them at the seats in this order, going clockwise.]
    let labels = written.seats.map(seat => text(24pt, strong(seat)))
    grid(columns: (1fr,) * 4, rows: 0.75in, align: center + horizon, stroke: (thickness: 0.5pt, dash: "dashed"), ..labels)
  })
}
