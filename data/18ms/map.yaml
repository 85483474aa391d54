map:
  layout: pointy

  hexes:
    # Cities
    C7: {name: Tuscaloosa, city: 0}
    C9: {name: Birmingham, city: 0, label_from: {gray: BM}}
    E1: {name: Jackson, color: gray, city: {yellow: 30, brown: 60}, slots: 2, track: NE E SE}
    E5: {name: Meridian, city: 0}
    E9: {name: Selma, city: 0}
    E11: {name: Montgomery, city: 0, label_from: {gray: BM}}
    H6: {name: Mobile, city: 0, label_from: {brown: Mob}}

    # Towns
    B2: {name: Grenada, town: 0}
    C5: {name: Starkville, town: 0}
    D6: {name: York, town: 0}
    G3: {name: Hattiesburg, town: 0}
    H4: {name: Gulfport, town: 0}
    H8: {name: Pensacola, town: 0, terrain: water, cost: 20}

    # The red edge of the map
    A1: {name: Memphis, color: red, city: {yellow: 40, brown: 50}, track: SE E}
    A3: {color: red, track: W-SE}
    B12: {name: Chattanooga, offboard: {yellow: 40, brown: 60}, track: W}
    D12: {color: red, track: SW-SE}
    E13: {color: red, track: SW-E W-E NW-E}
    E15: {name: Atlanta, offboard: {yellow: 40, brown: 50}, track: W}
    F12: {color: red, track: NW-NE}
    H10: {name: Tallahassee, offboard: {yellow: 30, brown: 50}, track: W}
    I1: {name: New Orleans, color: red, stops: [{city: {yellow: 50, brown: 80}, track: NE stop1}, {town: 10}]}

    # Water
    E7: {terrain: water, cost: 20}
    F2: {terrain: water, cost: 20}
    F6: {terrain: water, cost: 20}
    F8: {terrain: water, cost: 20}
    G1: {terrain: water, cost: 20}
    G7: {terrain: water, cost: 20}
    H2: {terrain: water, cost: 40}

    # Open land
    B4: {}
    B6: {}
    B8: {}
    B10: {}
    C1: {}
    C3: {}
    C11: {}
    D2: {}
    D4: {}
    D8: {}
    D10: {}
    E3: {}
    F4: {}
    F10: {}
    G5: {}
    G9: {}
    G11: {}
