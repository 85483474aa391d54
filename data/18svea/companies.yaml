company_defaults:
  shares: [20, 20, 20, 20, 20]
  tokens: [0, 10]

# The homes are hexes of the stand-in map, and the colors are our own.
companies:
  stockholm: {name: Stockholm, abbreviation: STO, color: "#1d4f91", home: B11}
  goteborg: {name: Göteborg, abbreviation: GBG, color: "#c8322f", home: D3}
  norrkoping: {name: Norrköping, abbreviation: NRK, color: "#2e7d4f", home: C8}
  jonkoping: {name: Jönköping, abbreviation: JKP, color: "#7a3e9d", home: D7}
  orebro: {name: Örebro, abbreviation: ÖRE, color: "#e08a1e", home: B7}
