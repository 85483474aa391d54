# A stand-in, not the published map.
map:
  assumed: >-
    The summary gives only ten hexes, five cities, water, blue and yellow off-boards and three dead ends. The layout, the
    towns and all off-board values but the first blue one are ours.
  layout: pointy

  hexes:
    # The ten hexes that take tiles.
    B7: {name: Örebro, city: 0}
    B9: {name: Eskilstuna, town: 0}
    B11: {name: Stockholm, city: 0}
    C4: {}
    C6: {name: Skövde, town: 0}
    C8: {name: Norrköping, city: 0}
    C10: {}
    D3: {name: Göteborg, city: 0}
    D5: {}
    D7: {name: Jönköping, city: 0}

    # Yellow off-boards lie inland. Karlstad pays more, because it is hard to reach. Uppsala starts high, because it is
    # the only one next to Stockholm.
    A8:
      name: Bergslagen
      color: yellow
      tags: yellow
      offboard: {yellow: 10, green: 15, brown: 20, gray: 30, black: 40}
      track: SW SE
    A10:
      name: Uppsala
      color: yellow
      tags: yellow
      offboard: {yellow: 20, green: 25, brown: 30, gray: 35, black: 40}
      track: SW SE
    B5:
      name: Karlstad
      color: yellow
      tags: yellow
      offboard: {yellow: 15, green: 25, brown: 35, gray: 45, black: 55}
      track: SW E
    C2:
      name: Oslo
      color: yellow
      tags: yellow
      offboard: {yellow: 10, green: 15, brown: 20, gray: 30, black: 40}
      track: E SE
    E6:
      name: Malmö
      color: yellow
      tags: yellow
      offboard: {yellow: 10, green: 15, brown: 20, gray: 30, black: 40}
      track: NW NE

    # Blue off-boards are ports. They grow faster, but each lies over water or behind a dead end.
    A12:
      name: Kapellskär
      color: blue
      tags: blue
      offboard: {yellow: 10, green: 25, brown: 35, gray: 45, black: 55}
      track: SW
    D1:
      name: Frederikshavn
      color: blue
      tags: blue
      offboard: {yellow: 10, green: 20, brown: 30, gray: 40, black: 50}
      track: E
    D9:
      name: Västervik
      color: blue
      tags: blue
      offboard: {yellow: 10, green: 20, brown: 30, gray: 40, black: 50}
      track: W NW
    D11:
      name: Visby
      color: blue
      tags: blue
      offboard: {yellow: 10, green: 20, brown: 30, gray: 40, black: 50}
      track: NW

  borders:
    B9-B11: {name: Mälaren, terrain: water, cost: 5}
    B7-B9: {name: Hjälmaren, terrain: water, cost: 5}
    B5-C4: {name: Vänern, terrain: water, cost: 5}
    C6-C8: {name: Vättern, terrain: water, cost: 5}
    C6-D7: {name: Vättern, terrain: water, cost: 5}
    D1-D3: {name: Kattegatt, terrain: water, cost: 5}
    C8-D9: {name: Östersjön, terrain: water, cost: 5}
    C10-D11: {name: Östersjön, terrain: water, cost: 5}

    # The dead ends. Each parts a home city from a better off-board than the one it has.
    A12-B11: {name: Roslagsbanan, closed: true}
    B5-B7: {name: Värmlandsbanan, closed: true}
    D7-D9: {name: Smålandsbanan, closed: true}
