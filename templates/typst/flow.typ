// Draws the nodes of paper/flow.py and paper/figures.py. Every size follows the text's.
#import "shared.typ": accent, data, sans, tally, tile

// Lines break only between words, so a very long one needs help to stay on the page.
#let breakable(words) = words.replace(regex("\\S{36,}"), long => long.text.clusters().join(sym.zws))

#let run(part) = if "tiles" in part {
  let drawn = part.tiles.map(index => box(height: 0.65em, {
    // The name under the picture is for searching and copying. A screen reader gets the picture's own.
    place(pdf.artifact(text(fill: white, data.tiles.at(index).name)))
    move(dy: -0.2em, tile(index))
  }))
  (..drawn.slice(0, -1), box(drawn.last() + part.text)).join([ ])
} else {
  let style = if part.em { "italic" } else { "normal" }
  set text(weight: "bold") if part.strong
  text(style: style, breakable(part.text))
}
#let words(runs) = runs.map(run).join()

// `style.half` is the side of a tile's end. If `style.flat` gives another, a labelled row lies flat, to save height.
#let example(node, style) = {
  let row(one) = {
    let is-flat = style.flat != none and one.label != ""
    let half = if is-flat { style.flat } else { style.half }
    let drawn = one.tiles.map(it => tile(
      it.tile,
      half: half,
      upright: not is-flat,
      trump: it.trump,
      faded: it.faded,
      turned: it.turned,
      coin: style.coins,
    ))
    let gap = if one.under == () { 0.4em } else if node.beside { 0.5em } else { 0.8em }
    // Short labels share one width, so that the tiles of a trick are evenly spaced.
    let is-trick = drawn.len() < 7 and one.under != ()
    let column = if is-trick and one.under.all(label => label.split("\n").first().len() < 8) { 2.7em } else { auto }
    let labels = one.under.map(label => text(0.88em, font: sans, label))
    grid(columns: (column,) * drawn.len(), align: center, column-gutter: gap, row-gutter: 0.42em, ..drawn, ..labels)
  }
  let labelled = node.rows.any(one => one.label != "")
  let rows = grid(
    columns: if labelled { 2 } else { 1 },
    align: left + horizon,
    column-gutter: 0.6em,
    row-gutter: 0.4em,
    ..node.rows.map(one => if labelled { (box(width: style.label, one.label), row(one)) } else { row(one) }).flatten(),
  )
  block(breakable: false, width: 100%, {
    set align(if labelled or node.beside { left } else { center })
    if node.title != "" { block(below: 0.4em, strong(node.title)) }
    if node.beside { grid(columns: (auto, 1fr), align: horizon, column-gutter: 1em, rows, words(node.caption)) } else {
      rows
      if node.caption != () { block(above: 0.5em, words(node.caption)) }
    }
  })
}

// Kept on one page, if it can be.
#let whole(body) = layout(page => block(breakable: measure(body, width: page.width).height > page.height, body))

// Words for a teacher to say aloud.
#let said(body) = block(width: 100%, stroke: (left: 0.25em + accent), inset: (left: 0.9em, y: 0.25em), body)

#let flow(nodes, style) = for (index, node) in nodes.enumerate() {
  if node.kind == "paragraph" {
    let introduces-example = nodes.at(index + 1, default: node).kind == "example"
    if introduces-example { block(sticky: true, par(words(node.runs))) } else { par(words(node.runs)) }
  } else if node.kind == "heading" {
    heading(level: calc.min(node.level, 3), words(node.runs))
  } else if node.kind == "list" {
    let items = node.items.map(item => flow(item, style))
    if node.start == none { list(tight: false, ..items) } else {
      enum(tight: false, start: node.start, numbering: number => box(width: 1.1em, align(right, strong(str(number)))), ..items)
    }
  } else if node.kind == "table" {
    let (head, ..body) = node.rows.map(cells => cells.map(words))
    table(
      columns: (auto,) + (1fr,) * (head.len() - 1),
      align: (x, _) => horizon + if x == 0 { left } else { center },
      inset: (x: 0.3em, y: 0.25em),
      stroke: (_, y) => (bottom: if y == 0 { 0.07em } else { 0.03em }),
      fill: (_, y) => if y == 0 { luma(235) },
      table.header(..head.map(strong)),
      ..body.flatten(),
    )
  } else if node.kind == "tally" {
    block(breakable: false, stack(dir: ltr, spacing: 1fr, ..range(1, 8).map(marks => tally(marks, 1.9em))) + words(node.caption))
  } else if node.kind == "said" {
    said(for one in node.nodes { block(breakable: false, flow((one,), style)) })
  } else if node.kind == "called" {
    block(breakable: false, grid(
      columns: (13.5em, 1fr),
      column-gutter: 1em,
      align: horizon,
      example(node.tiles, style), said(words(node.note) + block(above: 0.6em, text(0.92em, style: "italic", node.result))),
    ))
  } else if node.kind == "new-page" {
    pagebreak(weak: true)
  } else if node.kind == "whole" {
    whole(flow(node.nodes, style))
  } else { example(node, style) }
}
