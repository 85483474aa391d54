format: 1
id: gotaland
extends: 18svea
name: "18Svea: Götaland"
description: The same rules on a map of southern Sweden, with five other companies.
notice: >-
  Unofficial. 18Svea belongs to its designer and publisher. This map is our own invention, and the tiles and the stock
  market are stand-ins.

remove: [companies]
companies:
  malmo: {name: Malmö, abbreviation: MLM, color: "#1d4f91", home: D3}
  helsingborg: {name: Helsingborg, abbreviation: HBG, color: "#c8322f", home: C2}
  halmstad: {name: Halmstad, abbreviation: HSD, color: "#2e7d4f", home: B3}
  vaxjo: {name: Växjö, abbreviation: VXO, color: "#7a3e9d", home: B7}
  karlskrona: {name: Karlskrona, abbreviation: KNA, color: "#e08a1e", home: C8}
