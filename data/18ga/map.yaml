map:
  layout: pointy

  hexes:
    # Cities
    C3: {name: Rome, city: 0}
    D4: {name: Atlanta, label: ATL, stops: [{city: 0}, {city: 0}, {city: 0}]}
    D10: {name: Augusta, city: 0, label_from: {green: Aug}}
    E1: {name: Montgomery, color: gray, city: {yellow: 30, brown: 40}, track: NE E SE}
    F6: {name: Macon, city: 0, label_from: {brown: M}}
    G3: {name: Columbus, city: 0}
    G13: {name: Savannah, city: 0, label_from: {green: S}}
    H4: {name: Albany, city: 0}
    I9: {name: Waycross, city: 0}
    I11: {name: Brunswick, city: 0, label_from: {brown: B}}
    J4: {name: Tallahassee, color: gray, city: {yellow: 20, brown: 50}, track: NW NE E}
    J12: {name: Jacksonville, color: red, city: {yellow: 30, brown: 60}, track: W NW}

    # Towns
    E7: {name: Milledgeville, town: 0, terrain: water, cost: 20}
    G11: {name: Statesboro, town: 0}
    I7: {name: Valdosta, town: 0}

    # Off-board areas
    A3: {name: Chattanooga, offboard: {yellow: 30, brown: 60}, track: SW SE}
    B10: {name: Greeneville, offboard: {yellow: 30, brown: 40}, track: SW W}

    # Difficult ground
    B2: {terrain: water, cost: 60}
    B6: {terrain: water, cost: 60}
    B8: {terrain: water, cost: 60}
    C1: {terrain: water, cost: 60}
    C5: {terrain: water, cost: 20}
    E3: {terrain: water, cost: 20}
    F2: {terrain: water, cost: 20}
    F8: {terrain: water, cost: 20}
    F12: {terrain: water, cost: 40}
    G9: {terrain: water, cost: 20}
    H2: {terrain: water, cost: 20}
    H10: {terrain: water, cost: 20}
    H12: {terrain: water, cost: 20}
    I3: {terrain: water, cost: 20}
    J10: {terrain: water, cost: 40}

    # Open land
    B4: {}
    C7: {}
    C9: {}
    D2: {}
    D6: {}
    D8: {}
    E5: {}
    E9: {}
    E11: {}
    F4: {}
    F10: {}
    G1: {}
    G5: {}
    G7: {}
    H6: {}
    H8: {}
    I5: {}
    J6: {}
    J8: {}
