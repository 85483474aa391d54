// Pages of drawings at true size. Lengths in sheet.json are millimeters.
#let sheet = json("/sheet.json")
#set document(title: sheet.title, date: none)
#set text(lang: sheet.language.split("-").first())

#let picture(item) = image("/" + item.drawing + ".svg", width: item.width * 1mm, height: item.height * 1mm)

#for leaf in sheet.pages {
  page(width: leaf.width * 1mm, height: leaf.height * 1mm, margin: 0mm, for item in leaf.parts {
    let body = box(width: item.width * 1mm, height: item.height * 1mm, picture(item))
    if item.crop != none {
      let (x, y, width, height) = item.crop.map(length => length * 1mm)
      body = box(width: width, height: height, clip: true, place(top + left, dx: -x, dy: -y, body))
    }
    place(top + left, dx: item.x * 1mm, dy: item.y * 1mm, body)
  })
}
