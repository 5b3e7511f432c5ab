// How to play, on half-Letter pages.
#import "shared.typ": accent, data, masthead, qr-code, report, sans, serif
#import "flow.typ": breakable, flow

#set document(title: data.name + ": how to play 42", date: none)
#set page(width: 5.5in, height: 8.5in, margin: (x: 0.5in, top: 0.45in, bottom: 0.6in), numbering: "1")
#set text(font: serif, size: data.points * 1pt, lang: "en", number-type: "lining")
#set par(leading: 0.6em, spacing: 1.05em)
#show heading: set text(fill: accent)

#masthead[How to play 42]
#flow(data.nodes, (half: 1.5em, flat: none, coins: true, label: 5.5em))

#pagebreak(weak: true)
#heading(level: 2, data.back.title)
#let choice(label) = box[#box(square(size: 0.7em, stroke: 0.5pt)) #label#h(0.7em)]
#{
  set text(0.95em, font: sans)
  set par(leading: 0.45em)
  table(
    columns: (31%, 1fr),
    inset: (x: 0.2em, y: if data.back.rows.all(row => "choices" in row) { 0.5em } else { 0.45em }),
    stroke: (_, y) => (bottom: 0.3pt),
    ..data.back.rows.map(row => (
      strong(row.title),
      if "rule" in row { breakable(row.rule) } else { row.choices.map(choice).join[ ] },
    )).flatten(),
  )
}

#if data.address != "" {
  v(1fr)
  grid(columns: (1fr, auto), align: bottom, [Learn by playing: \ #breakable(data.address)], qr-code(0.75in))
}
#context report(pages: counter(page).final().first())
