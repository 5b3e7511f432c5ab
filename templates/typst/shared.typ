// What the build passes in, and the drawings that every document uses.
#let data = json(bytes(sys.inputs.data))

// The site's typefaces. Typst's own Libertinus prints any letter that they lack.
#let serif = ("Literata", "Libertinus Serif")
#let sans = ("Domino Sans", "Libertinus Serif")

// Tells the build something, such as a side that does not fit, so that it can name the line to shorten.
#let report(..facts) = [#metadata(facts.named())<report>]

// What a pack needs to know of a file: where each section starts, and how many pages there are.
#let section(name) = context report(section: (name, here().page()))
#let page-count = context report(pages: counter(page).final().first())

#let svg(box, body, ..options) = image(
  bytes("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 " + box + "'>" + body + "</svg>"),
  ..options,
)

// One picture, so that a screen reader says its name. `half` is the side of one end.
#let tile(index, half: 1.05em, upright: false, trump: false, faded: false, turned: false, coin: false) = {
  let known = data.tiles.at(index)
  let point(along, across) = (if upright { (across, along) } else { (along, 40 - across) }).map(str).join(" ")
  let pips = for (centre, end) in (20, 58).zip(if turned { known.ends.rev() } else { known.ends }) {
    for (across, along) in data.pips.at(end) { "M" + point(centre + 10 * along, 20 + 10 * across) + "h.01" }
  }
  let (width, height) = if upright { (40, 78) } else { (78, 40) }
  // A trump is dark, which survives a black and white printer.
  let (face, ink) = if trump and not faded { ("#12397a", "#fff") } else { ("#fff", if faded { "#aaa" } else { "#000" }) }
  let body = (
    "<rect x='1' y='1' width='", str(width - 2), "' height='", str(height - 2), "' rx='6' stroke-width='2' fill='", face,
    "' stroke='", if faded { "#aaa" } else { "#000" }, "'/><g stroke-linecap='round' stroke='", ink,
    "'><path stroke-width='1.5' d='M", point(39, 7), "L", point(39, 33), "'/><path stroke-width='7.6' d='", pips, "'/></g>",
  ).join()
  let alt = known.spoken + if trump { ", trump" } + if faded { ", set aside" }
  box(baseline: 22%, inset: (bottom: if coin { 0.75em } else { 0em }), {
    svg(str(width) + " " + str(height), body, width: half * width / 40, height: half * height / 40, alt: alt)
    if coin and known.count > 0 {
      let face = align(center + horizon, text(0.7em, font: sans, weight: "bold", str(known.count)))
      place(bottom + center, dy: 0.8em, pdf.artifact(circle(radius: 0.47em, inset: -1em, fill: rgb("#f5c542"), stroke: 0.3pt, face)))
    }
  })
}
#let emblem = data.tiles.position(tile => tile.name == "4-2")

// The strokes of a game, which are usually those of ALL, with one inked for each mark.
#let tally(marks, height, strokes: data.strokes) = svg(
  "120 60",
  "<g fill='none' stroke-linecap='round'><path stroke='#777' stroke-dasharray='0.1 3' stroke-width='1.6' d='"
    + strokes.join()
    + "'/><path stroke='#000' stroke-width='6' d='"
    + strokes.slice(0, marks).join()
    + "'/></g>",
  height: height,
  alt: "A tally, with " + str(marks) + " of its " + str(strokes.len()) + " strokes drawn",
)

#let at-our-table(rules) = if rules != "" { block(above: 0.6em, width: 100%, inset: 0.6em, fill: luma(240))[*At our table.* #rules] }

#let accent = rgb(data.color)

// The width over the height, of a logo too wide for a square.
#let banner = data.at("banner", default: none)

// A club's logo, as large as fits.
#let logo(width, height) = image(bytes(data.logo), width: width, height: height, fit: "contain", alt: data.name + " logo")
#let banner-within(width, height) = {
  let across = calc.min(width, height * banner)
  logo(across, across / banner)
}

#let masthead(title, name-size: 1em) = block(below: 0.7em, stroke: (bottom: 0.08em + accent), inset: (bottom: 0.4em), {
  show heading: it => text(1.05em, font: serif, fill: accent, it.body)
  grid(
    columns: (auto, 1fr, auto),
    align: (bottom + left, bottom + right, bottom),
    column-gutter: 0.7em,
    heading(title),
    ..if banner == none {
      (text(name-size, data.name), if data.logo != none { logo(1.8em, 1.8em) })
    } else {
      (banner-within(11em, 1.8em),) // in place of the name, which a banner usually spells out
    },
  )
})

// One path for the whole code, so that no seams show between its squares.
#let qr-code(side) = box(width: side, height: side, {
  let cell = side / data.qr.len()
  let squares = for (y, row) in data.qr.enumerate() {
    for (x, dark) in row.enumerate() {
      if dark == 1 {
        (
          curve.move((x * cell, y * cell)),
          ..((cell, 0pt), (0pt, cell), (-cell, 0pt)).map(step => curve.line(step, relative: true)),
          curve.close(mode: "straight"),
        )
      }
    }
  }
  place(curve(fill: black, ..squares))
})
