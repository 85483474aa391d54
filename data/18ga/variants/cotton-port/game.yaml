format: 1
id: cotton-port
extends: 18ga
description: The map reaches to Charleston, where the Georgia Railroad has a second home. Savannah takes no tiles.

map:
  hexes:
    E13: {}
    E15: {name: Charleston, color: red, city: {yellow: 30, brown: 60}, terminal: true, track: SW W}
    F14: {terrain: water, cost: 20}
    G13: {replace: true, name: Savannah, color: gray, city: {yellow: 30, brown: 60}, slots: 2, track: SW W NW NE}

companies:
  GA:
    tokens: [0, 0, 40, 100]
    text: It has a second home on {second_home}, which is reserved for it and gets a station as its first turn begins.
    params:
      second_home: {type: Hex, value: E15}
    triggers:
      reserve_second_home:
        when: game_started
        do:
          - reserve: {city: "second_home.cities[0]", company: self}
      settle_second_home:
        when: turn_started
        if: self not in second_home.tokens
        do:
          - put_token: {company: self, city: "second_home.cities[0]"}

accept:
  - {warning: unusable-tile, at: [tiles.454a, tiles.459a], because: "Savannah's tiles stay in the box, unused."}
