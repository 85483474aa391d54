map:
  layout: pointy

  hexes:
    # Cities
    B13: {name: Louisville, color: gray, city: 30, track: SW E SW-E}
    B17: {name: Lexington, city: 0}
    D7: {name: Paducah, city: 0, terrain: water, cost: 40}
    F11: {name: Nashville, city: 0, label_from: {green: N}, terrain: water, cost: 40}
    F17: {name: Knoxville, city: 0, terrain: water, cost: 40}
    G6: {name: Jackson, color: yellow, city: 20, track: NE SE}
    G12: {name: Murfreesboro, city: 0}
    H3: {name: Memphis, city: 0, label_from: {brown: P}, terrain: water, cost: 60}
    H7: {name: Corinth, city: 0, terrain: water, cost: 40}
    H15: {name: Chattanooga, color: yellow, label: C, city: 20, track: W SE}

    # Towns
    C16: {name: Danville, town: 0}
    D11: {name: Bowling Green, color: yellow, town: 10, track: SW NE}
    E10: {name: Clarksville, town: 0}
    F5: {name: Dyersburg, town: 0}
    F13: {name: Lebanon, town: 0}
    I10: {name: Huntsville, town: 0, terrain: water, cost: 40}
    J11: {name: Birmingham, color: gray, town: {yellow: 30, brown: 40}, track: NW NE E}

    # Printed track
    C12: {color: yellow, track: SW-NE}

    # Off-board areas
    A16: {name: Cincinnati, offboard: {yellow: 50, brown: 80}, track: SW SE}
    C4: {name: St. Louis, offboard: {yellow: 40, brown: 60}, track: E SE}
    E22: {name: Bristol Coalfields, offboard: {yellow: 60, brown: 40}, track: SW W}
    H1: {name: Little Rock, offboard: {yellow: 20, brown: 40}, track: NE E SE}
    J5: {name: Gulf Coast, offboard: {yellow: 30, brown: 50}, track: NW NE}
    J17: {name: Atlanta, offboard: {yellow: 40, brown: 60}, track: W NW}

    # Difficult ground
    B15: {terrain: mountain, cost: 60}
    C8: {terrain: water, cost: 40}
    C14: {terrain: mountain, cost: 60}
    C18: {terrain: mountain, cost: 60}
    D5: {terrain: water, cost: 60}
    D15: {terrain: mountain, cost: 60}
    D19: {terrain: mountain, cost: 60}
    E4: {terrain: water, cost: 60}
    E8: {terrain: water, cost: 40}
    E16: {terrain: mountain, cost: 60}
    F3: {terrain: water, cost: 60}
    F9: {terrain: water, cost: 40}
    F15: {terrain: mountain, cost: 60}
    F19: {terrain: mountain, cost: 120}
    F21: {terrain: mountain, cost: 120}
    G2: {terrain: water, cost: 60}
    G8: {terrain: water, cost: 40}
    G14: {terrain: mountain, cost: 60}
    G16: {terrain: water, cost: 40}
    G18: {terrain: mountain, cost: 120}
    G20: {terrain: mountain, cost: 120}
    H9: {terrain: water, cost: 40}
    H11: {terrain: mountain, cost: 60}
    H13: {terrain: mountain, cost: 60}
    H17: {terrain: mountain, cost: 120}
    I12: {terrain: water, cost: 40}
    I14: {terrain: mountain, cost: 60}
    I16: {terrain: mountain, cost: 60}
    J13: {terrain: mountain, cost: 60}

    # Open land
    C6: {}
    D9: {}
    D13: {}
    D17: {}
    E6: {}
    E12: {}
    E14: {}
    E18: {}
    E20: {}
    F7: {}
    G4: {}
    G10: {}
    H5: {}
    I2: {}
    I4: {}
    I6: {}
    I8: {}
    J15: {}
