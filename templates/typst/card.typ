// A card. Each side is set in the largest type that fits, and never below 9 pt.
#import "shared.typ": data, masthead, page-count, qr-code, report, sans
#import "flow.typ": breakable, flow

// Only the smallest card is fitted. The others are the same layout enlarged, by `data.points`, one size for each side.
#let formats = (
  letter: (width: 8.5in, height: 11in, margin: 0.7in),
  a4: (width: 210mm, height: 297mm, margin: 17mm),
  large: (width: 8.5in, height: 11in, margin: 0.6in),
  "4x6": (width: 4in, height: 6in, margin: 0.21in),
  "4up": (width: 3.9in, height: 5.15in, margin: 0.16in),
)
#let inside(format) = (width: format.width - 2 * format.margin, height: format.height - 2 * format.margin)
#let format = formats.at(data.size)
#let (width, height) = inside(format)
#let enlarged = width / inside(formats.at("4up")).width
#let (smallest, largest) = (9pt, 12pt)

#set document(title: data.name + " " + data.title, date: none)
// Set a hair close, so that a side holds as much as it did in version 1.0, and a club's full card still builds.
#set text(font: sans, tracking: -0.006em, lang: "en", number-type: "lining")
#set par(leading: 0.46em, spacing: 0.66em)

#let address() = grid(
  columns: (1fr, auto),
  align: bottom,
  column-gutter: 1em,
  [The whole book, and tools for the table: \ #breakable(data.address)], qr-code(calc.max(0.62in, format.width / 7.5, data.qr.len() * 0.4mm)),
)

#let words(side, size) = {
  masthead(side.title, name-size: smallest / size * 1em) // the same on both sides, and seldom wrapped
  flow(side.nodes, (half: 2em, flat: 0.048 * width, coins: false, label: 2.8em))
}
#let foot(side) = if side == data.sides.at(data.address_side) and data.address != "" { address() }

#let largest-that-fits(side) = {
  let fits(size) = measure(block(width: width, text(size, words(side, size) + foot(side)))).height <= height
  let (fitting, too-large) = (smallest - 0.5pt, largest + 0.5pt)
  for _ in range(3) {
    let middle = (fitting + too-large) / 2
    if fits(middle) { fitting = middle } else { too-large = middle }
  }
  fitting
}

#let face(side, size) = {
  // A taller card shares out its extra height between the paragraphs.
  let gaps = side.nodes.map(node => node.at("items", default: (node,)).len()).sum(default: 0) + 4
  let extra = height - enlarged * inside(formats.at("4up")).height
  set text(size * enlarged)
  set par(spacing: 0.66em + extra / gaps)
  block(width: format.width, height: format.height, inset: format.margin, words(side, size) + v(1fr) + foot(side))
}

// Four cards centred on the sheet, so that the backs line up when it is turned over. A screen reader hears one.
#let sheet(card) = {
  let (x0, y0) = ((8.5in - 2 * format.width) / 2, (11in - 2 * format.height) / 2)
  let mark = line.with(length: 0.25in, stroke: 0.4pt)
  for cut in range(3) {
    for y in (y0 - 0.28in, 11in - y0 + 0.03in) { place(dx: x0 + cut * format.width, dy: y, mark(angle: 90deg)) }
    for x in (x0 - 0.28in, 8.5in - x0 + 0.03in) { place(dx: x, dy: y0 + cut * format.height, mark()) }
  }
  place(dx: x0, dy: y0, grid(columns: 2, card, ..(pdf.artifact(card),) * 3))
}

// Large print is not fitted: a side runs over two pages, so that each is one sheet.
#let large-print(side) = page(width: format.width, height: format.height, margin: format.margin, {
  set text(25pt, tracking: 0em)
  show table: set text(0.88em)
  set par(leading: 0.58em, spacing: 1em)
  masthead(side.title, name-size: 0.75em)
  flow(side.nodes, (half: 1.8em, flat: none, coins: false, label: 2.8em))
  v(1fr)
  text(0.75em, foot(side))
})

#for (index, side) in data.sides.enumerate() {
  if data.size == "large" {
    large-print(side)
    continue
  }
  context {
    let fitted = if data.points == () { largest-that-fits(side) } else { data.points.at(index) * 1pt }
    let size = calc.max(fitted, smallest)
    let card = face(side, size)
    let facts = report(points: size.pt(), fits: fitted >= smallest)
    if data.size == "4up" { page("us-letter", margin: 0pt, facts + page-count + sheet(card)) } else {
      page(width: format.width, height: format.height, margin: 0pt, facts + card)
    }
  }
}
