// Two parts to a page, then the answers.
#import "shared.typ": accent, data, masthead, sans, serif
#import "flow.typ": flow

#set document(title: data.name + " worksheet", date: none)
#set page("us-letter", margin: 0.7in)
#set text(font: sans, size: 12pt, lang: "en", number-type: "lining")
#show heading: set text(font: serif, fill: accent)
#show heading.where(level: 2): set block(above: 1.6em, below: 1em)

#let numbered(part, gap, body) = {
  heading(level: 2, part.title)
  let cells = part.questions.map(one => enum(start: one.number, body(one)))
  grid(columns: (1fr, 1fr), column-gutter: 1.5em, row-gutter: gap, ..cells)
}

#masthead[42 worksheet]
Name: #box(width: 3in, line(length: 100%, stroke: 0.4pt)) #h(1fr) #data.preface
#for (index, part) in data.parts.enumerate() {
  if index == 2 { pagebreak() }
  numbered(part, if index < 2 { 1.6em } else { 3.2em }, one => flow((one.asked,), (half: 1.95em, flat: none, coins: false, label: 2.4em)))
}

#pagebreak()
#masthead[Answer key]
#for part in data.parts { numbered(part, 1em, one => one.answer) }
