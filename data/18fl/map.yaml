map:
  layout: pointy

  hexes:
    # Cities
    B5: {name: Mobile, color: yellow, label: K, city: 20, track: W E, tags: port}
    B15: {name: Tallahassee, color: yellow, label: K, city: 20, track: W E SW}
    B23:
      name: Jacksonville
      color: yellow
      label: Jax
      stops: [{city: 30, track: SE SW}, {city: 30, track: W NW}]
      groups: jacksonville
      tags: port
    F23: {name: Orlando, label: O, city: 0}
    G20: {name: Tampa, color: yellow, label: T, city: 30, track: SE NE, tags: port}
    J27: {name: Fort Lauderdale, label: FL, city: 0}
    K28: {name: Miami, color: yellow, label: T, city: 30, track: SW NW, tags: port}

    # Towns
    B7: {name: Pensacola, town: 0}
    B13: {name: Chattahoochee, town: 0}
    B19: {name: Lake City, town: 0}
    C14: {name: St. Marks, town: 0}
    C24: {name: St. Augustine, town: 0}
    D19: {name: Cedar Key, town: 0}
    D23: {name: Palatka, town: 0}
    D25: {name: Daytona, town: 0}
    E26: {name: Titusville, town: 0}
    I22: {name: Punta Gorda, town: 0}
    I28: {name: West Palm Beach, town: 0}
    M24: {name: Key West, town: 0, terrain: water, cost: 80}

    # Off-board areas
    A22: {name: Savannah, offboard: {yellow: 30, brown: 80}, track: SE}
    B1: {name: New Orleans, offboard: {yellow: 40, brown: 70}, track: E}
    N23: {name: Havana, offboard: {yellow: 60, brown: 100}, track: NE}

    # The northern edge. Track may point at A4 and A6, but no train can stop there.
    A2: {color: gray}
    A4: {color: gray, offboard: 0, distance: 99, track: SE}
    A6: {color: gray, offboard: 0, distance: 99, track: SW}
    A8: {color: gray}
    A10: {color: gray}
    A12: {color: gray}
    A14: {color: gray}
    A16: {color: gray}
    A18: {color: gray}
    A20: {color: gray}

    # Difficult ground
    G24: {terrain: swamp, cost: 40}
    H23: {terrain: swamp, cost: 40}
    H25: {terrain: swamp, cost: 40}
    I24: {terrain: swamp, cost: 40}
    I26: {terrain: swamp, cost: 40}
    J23: {terrain: swamp, cost: 40}
    J25: {terrain: swamp, cost: 40}
    K24: {terrain: swamp, cost: 40}
    K26: {terrain: swamp, cost: 40}
    L27: {terrain: swamp, cost: 40}
    M26: {terrain: water, cost: 80}

    # Open land
    B3: {}
    B9: {}
    B11: {}
    B17: {}
    B21: {}
    C12: {}
    C16: {}
    C18: {}
    C20: {}
    C22: {}
    D21: {}
    E20: {}
    E22: {}
    E24: {}
    F21: {}
    F25: {}
    G22: {}
    G26: {}
    H21: {}
    H27: {}

  borders:
    H25-H27: {impassable: true}
    H25-I26: {impassable: true}
    H27-I26: {impassable: true}
    K26-L27: {impassable: true}
