map:
  layout: flat
  letters: rows

  hexes:
    # Cities
    A4: {name: Nashville, color: red, city: {yellow: 40, brown: 50}, terminal: true, track: S SW}
    C4: {name: Decatur, city: 0, terrain: water, cost: 20}
    E6: {name: Gadsden, color: yellow, city: 20, track: N NE}
    F1: {name: Tupelo, color: gray, city: 30, track: S NE SE}
    G4: {name: Birmingham, label: B, city: 0, terrain: mountain, cost: 60}
    G6: {name: Anniston, city: 0}
    H3: {name: Tuscaloosa, city: 0}
    H5: {name: Oxmoor, color: gray, city: 30, track: S NW NE}
    J7: {name: West Point, city: 0}
    K2: {name: York, city: 0}
    K4: {name: Selma, color: yellow, city: 20, track: SW SE}
    L1: {name: Meridian, color: gray, city: {yellow: 30, brown: 40}, slots: 2, track: S N NE}
    L5: {name: Montgomery, city: 0, label_from: {green: M}}
    Q2: {name: Mobile, color: red, city: {yellow: 40, brown: 50}, terminal: true, track: NW N NE}

    # Towns
    C2: {name: Florence, town: 0, terrain: water, cost: 20}
    C6: {name: Stevenson, town: 0, terrain: water, cost: 20}
    D7: {name: Rome, color: gray, town: 10, track: S SW}
    M8: {name: Phenix City, color: gray, town: 10, track: SW NW}
    O6: {name: Dothan, town: 0}

    # Off-board areas
    B1: {name: Corinth, offboard: {yellow: 40, brown: 30}, track: SE}
    B7: {name: Chattanooga, offboard: {yellow: 30, brown: 50}, track: SW}
    G8: {name: Atlanta, offboard: {yellow: 40, brown: 70}, track: S SW}
    P7: {name: Gulf of Mexico, offboard: {yellow: 30, brown: 40}, track: NW N}

    # Difficult ground. A swamp may also take the lumber terminal, although that tile has a town.
    D3: {terrain: water, cost: 20}
    D5: {terrain: [mountain, water], cost: 60}
    F7: {terrain: mountain, cost: 60}
    G2: {terrain: swamp, cost: 20, upgrades: [7, 8, 9, 445]}
    L3: {terrain: water, cost: 20}
    M2: {terrain: swamp, cost: 20, upgrades: [7, 8, 9, 445]}
    N3: {terrain: water, cost: 20}
    N5: {terrain: swamp, cost: 20, upgrades: [7, 8, 9, 445]}
    O2: {terrain: water, cost: 20}
    O4: {terrain: swamp, cost: 20, upgrades: [7, 8, 9, 445]}
    P5: {terrain: swamp, cost: 20, upgrades: [7, 8, 9, 445]}

    # Open land
    A2: {}
    B3: {}
    B5: {}
    D1: {}
    E2: {}
    E4: {}
    F3: {}
    F5: {}
    H1: {}
    H7: {}
    I2: {}
    I4: {}
    I6: {}
    I8: {}
    J1: {}
    J3: {}
    J5: {}
    K6: {}
    K8: {}
    L7: {}
    M4: {}
    M6: {}
    N1: {}
    N7: {}
    P1: {}
    P3: {}

  borders:
    B3-D3: {impassable: true}
