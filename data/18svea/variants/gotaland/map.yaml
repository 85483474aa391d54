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
      name: Göteborg
      color: yellow
      tags: yellow
      track: SE
      offboard: &inland {yellow: 10, green: 15, brown: 20, gray: 30, black: 40}
    A4:
      name: Borås
      color: yellow
      tags: yellow
      track: SW SE
      offboard: {yellow: 15, green: 25, brown: 35, gray: 45, black: 55}
    A6: {name: Jönköping, color: yellow, tags: yellow, track: SW SE, offboard: *inland}
    A8: {name: Nässjö, color: yellow, tags: yellow, track: SW, offboard: *inland}

    B1:
      name: Helsingør
      color: blue
      tags: blue
      track: SE
      offboard: &port {yellow: 10, green: 20, brown: 30, gray: 40, black: 50}
    B9: {name: Kalmar, color: blue, tags: blue, track: W SW, offboard: *port}
    D1: {name: København, color: blue, tags: blue, track: E, offboard: *port}
    D9: {name: Gdynia, color: blue, tags: blue, track: NW W, offboard: *port}
    E4: {name: Trelleborg, color: blue, tags: blue, track: NW NE, offboard: *port}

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
