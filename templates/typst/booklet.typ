// How to play, on half-Letter pages.
#import "shared.typ": accent, data, masthead, qr-code, report, serif
#import "flow.typ": breakable, flow

#set document(title: data.name + ": how to play 42", date: none)
#set page(width: 5.5in, height: 8.5in, margin: (x: 0.5in, top: 0.45in, bottom: 0.6in), numbering: "1")
#set text(font: serif, size: 10pt, lang: "en", number-type: "lining")
#set par(leading: 0.6em, spacing: 1.05em)
#show heading: set text(fill: accent)

#masthead[How to play 42]
#flow(data.nodes, (half: 1.45em, flat: none, coins: true, label: 5.5em))

#if data.address != "" {
  grid(columns: (1fr, auto), align: bottom, [Learn by playing: \ #breakable(data.address)], qr-code(0.75in))
}
#context report(pages: counter(page).final().first())
