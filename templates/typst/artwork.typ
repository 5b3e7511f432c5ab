// The 4-2, or a club's logo, on the site's color: an icon when square, and with the site's name when wide.
// A banner cannot be made out in an icon.
#import "shared.typ": accent, banner, banner-within, data, emblem, logo, serif, tile

#let (width, height) = (data.width * 1pt, data.height * 1pt)
#let badge(half) = if data.logo == none or (banner != none and width == height) {
  rotate(-12deg, reflow: true, tile(emblem, half: half))
} else {
  block(fill: white, radius: half / 6, inset: half / 10, if banner == none { logo(1.6 * half, 1.6 * half) } else {
    banner-within(0.85 * width, 1.6 * half)
  })
}

#set document(date: none)
#set page(width: width, height: height, margin: 0pt, fill: accent)
#set text(font: serif, fill: rgb("#faf5ea"), number-type: "lining")

#place(center + horizon, if width == height { badge(width * 0.33) } else {
  stack(
    spacing: 46pt,
    badge(150pt),
    block(width: 92%, text(calc.clamp(2000 / calc.max(1, data.name.len()), 48, 110) * 1pt, weight: "bold", data.name)),
    text(40pt)[Learn the domino game, with every chance counted],
  )
})
