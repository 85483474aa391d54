# The cards ask for the tags `blue` and `yellow`, the terrain `water`, and closed borders.
map:
  replace: true
  layout: pointy

  hexes:
    B3: {name: Halmstad, city: 0}
    B5: {name: Ljungby, town: 0}
    B7: {name: Växjö, city: 0}
    C2: {name: Helsingborg, city: 0}
    C4: {}
    C6: {}
    C8: {name: Karlskrona, city: 0}
    D3: {name: Malmö, city: 0}
    D5: {name: Kristianstad, town: 0}
    D7: {}

    A2:
      <<: &inland {color: yellow, tags: yellow, offboard: {yellow: 10, green: 15, brown: 20, gray: 30, black: 40}}
      name: Göteborg
      track: SE
    A4: {<<: *inland, name: Borås, track: SW SE, offboard: {yellow: 15, green: 25, brown: 35, gray: 45, black: 55}}
    A6: {<<: *inland, name: Jönköping, track: SW SE}
    A8: {<<: *inland, name: Nässjö, track: SW}

    B1:
      <<: &port {color: blue, tags: blue, offboard: {yellow: 10, green: 20, brown: 30, gray: 40, black: 50}}
      name: Helsingør
      track: SE
    B9: {<<: *port, name: Kalmar, track: W SW}
    D1: {<<: *port, name: København, track: E}
    D9: {<<: *port, name: Gdynia, track: NW W}
    E4: {<<: *port, name: Trelleborg, track: NW NE}

  borders:
    B1-C2: {name: Öresund, terrain: water, cost: 5}
    D1-D3: {name: Öresund, terrain: water, cost: 5}
    B3-B5: {name: Bolmen, terrain: water, cost: 5}
    B7-C6: {name: Åsnen, terrain: water, cost: 5}
    D5-D7: {name: Hanöbukten, terrain: water, cost: 5}
    D7-D9: {name: Östersjön, terrain: water, cost: 5}

    A4-B3: {name: Västkustbanan, closed: true}
    C8-D9: {name: Verköbanan, closed: true}
    D3-E4: {name: Kontinentalbanan, closed: true}
