// A page that says what to print and how many, and then the pages themselves, copied from the single files.
#import "shared.typ": data, masthead, qr-code, sans

#set document(title: data.name + ": " + data.title, date: none)
#set page("us-letter", margin: 0.7in)
#set text(font: sans, size: 13pt, lang: "en", number-type: "lining")

#let how-many(sheets) = {
  [*#sheets.title* \ #sheets.copies.]
  if sheets.choices != () {
    set text(11.5pt)
    grid(columns: (1fr,) * 3, row-gutter: 0.7em, ..sheets.choices.map(((name, pages)) => [#name: *#pages*]))
  }
}

#text(20pt, masthead(data.title, name-size: 0.7em))
#data.purpose

Give your printer these page numbers, one row at a time. Print at actual size, and on one side of the paper unless the row says otherwise. You need not print this page.

#table(
  columns: (auto, 1fr),
  inset: 0.8em,
  stroke: (_, _) => (bottom: 0.4pt),
  fill: (_, y) => if y == 0 { luma(235) },
  table.header([*Pages*], [*What to print, and how many*]),
  ..data.contents.map(sheets => (strong(sheets.pages), how-many(sheets))).flatten(),
)

#if data.address != "" {
  v(1fr)
  grid(columns: 2, column-gutter: 1em, align: horizon, qr-code(0.9in), [Scan this for the #data.name site.])
}

#set page(margin: 0pt, foreground: context place(bottom + right, dx: -0.7in, dy: -0.22in, text(9pt)[Page #here().page()]))
#for (file, number) in data.pages { page(image(file, page: number, width: 100%)) }
