// The reference sheet. Texts in sheet.json are strings, which Typst never reads as markup.
#let sheet = json("/sheet.json")
#let (ink, muted, rule, accent) = ("#17181c", "#66635b", "#d8d2c2", "#27405c").map(rgb)

#let rich(spans) = for span in spans {
  if span.style == "bold" { strong(span.text) }
  else if span.style == "muted" { text(fill: muted, span.text) }
  else if span.style == "small" { text(fill: muted, size: 0.8em, span.text) }
  else if span.style == "mark" { sym.wj + super(typographic: false, size: 0.72em, text(fill: rgb("#a3201c"), span.text)) }
  else if span.style == "break" { linebreak() }
  else if span.style == "chip" {
    box(
      fill: rgb(span.color), stroke: 0.3pt + rgb(span.color).darken(25%), radius: 0.25em,
      inset: (x: 0.35em), outset: (y: 0.24em), text(fill: rgb(span.ink), weight: 700, size: 0.92em, span.text),
    )
  } else { span.text }
}

#let picture(item, ..args) = image("/" + item.drawing + ".svg", width: item.width * 1mm, ..args)

#let blocks(items) = for item in items {
  if item.type == "paragraph" { block(sticky: items.len() > 1 and item == items.first(), par(rich(item.text))) }
  else if item.type == "list" { (if item.numbered { enum } else { list })(..item.entries.map(rich)) }
  else if item.type == "table" {
    let wide = item.columns.any(column => column.wide)
    table(
      columns: item.columns.map(column => if column.share != none { column.share * 10fr } else if column.wide or not wide { 1fr } else { auto }),
      align: item.columns.map(column => if column.right { right } else { left }),
      ..if item.head.len() > 0 { (table.header(..item.head.map(cell => text(fill: muted, size: 0.88em, cell))),) },
      ..item.rows.map(row => row.map(cell => table.cell(breakable: false, rich(cell)))).flatten(),
    )
  } else if item.type == "panel" {
    block(width: 100%, radius: 0.35em, stroke: 0.6pt + rgb(item.color), breakable: item.long, {
      block(
        width: 100%, fill: rgb(item.color), radius: (top: 0.35em), inset: (x: 0.6em, y: 0.45em), below: 0pt, sticky: true,
        { show super: it => { show text: set text(fill: rgb(item.ink)); it }; text(fill: rgb(item.ink), weight: 700, size: 1.08em, rich(item.title)) },
      )
      block(width: 100%, inset: 0.6em, above: 0pt, blocks(item.blocks))
    })
  } else if item.type == "columns" {
    let both = grid(columns: item.columns.map(column => column.width * 1fr), gutter: 0.9em, ..item.columns.map(column => blocks(column.blocks)))
    if item.at("spaced", default: false) and item != items.first() { block(stroke: (top: 0.4pt + rule), inset: (top: 0.65em), above: 0.65em, both) } else { both }
  } else if item.type == "figure" { align(center, picture(item, alt: item.description)) }
  else if item.type == "gallery" {
    par(leading: 1.6mm, item.pictures.map(each => box(picture(each))).join(h(1.6mm, weak: true) + sym.zws))
  } else if item.type == "track" {
    par(leading: 0.4em, item.spaces.map(space => box(
      fill: rgb(space.color), stroke: 0.5pt + rgb(space.color).darken(25%), radius: 1em, inset: (x: 0.55em, y: 0.45em),
      text(fill: rgb(space.ink), weight: 700, size: 0.92em, space.text),
    )).join(text(fill: muted, " › ")) + if item.note.len() > 0 { h(0.6em) + rich(item.note) })
  }
}

#set document(title: sheet.title, date: none)
#set text(font: "Barlow", weight: 500, size: 10pt, fill: ink, lang: sheet.language.split("-").first(), features: (liga: 0))
#set strong(delta: 200)
#set par(leading: 0.5em, spacing: 0.85em)
#set list(spacing: 0.68em, body-indent: 0.45em, marker: text(fill: muted, "•"))
#set enum(spacing: 0.68em, body-indent: 0.45em, numbering: n => strong(str(n)))
#set table(stroke: (x, y) => if y > 0 { (top: 0.4pt + rule) }, inset: (x: 0.55em, y: 0.42em))
#show heading: it => block(
  width: 100%, above: 1.5em, below: 0.6em, stroke: (bottom: 1pt + accent), inset: (bottom: 0.3em), sticky: true,
  text(size: 15pt, fill: accent, it.body),
)
#set page(
  width: sheet.paper.at(0) * 1mm, height: sheet.paper.at(1) * 1mm, margin: (x: 12mm, top: 12mm, bottom: 16mm),
  footer: context text(size: 7.5pt, fill: muted, grid(
    columns: (1fr, auto), gutter: 1em, sheet.stamp, counter(page).display("1/1", both: true),
  )),
)

// The player aid takes the largest type with which it fills no more than its page.
#layout(room => {
  let aid(size) = block(width: room.width, {
    set text(size: size)
    grid(
      columns: (auto, 1fr), gutter: 1.2em, align: (bottom, bottom + right),
      text(size: if sheet.title.len() > 24 { 18pt } else { 28pt }, weight: 700, fill: accent, sheet.title),
      text(fill: muted, rich(sheet.subtitle)),
    )
    blocks(sheet.aid)
  })
  let size = (11.4, 10.9, 10.4, 9.8, 9.3, 8.8, 8.4, 8, 7.5, 7).find(size => measure(aid(size * 1pt)).height <= room.height)
  if size != none { aid(size * 1pt) } else { scale(room.height / measure(aid(7pt)).height * 99%, reflow: true, aid(7pt)) }
})
#pagebreak(weak: true)

#for section in sheet.sections {
  let body = { heading(rich(section.title)); blocks(section.blocks) }
  if section.whole {
    context {
      let fits = measure(body, width: page.width - 24mm).height < page.height - 30mm
      block(above: 2em, breakable: not fits, body)
    }
  } else { body }
}
