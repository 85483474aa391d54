map:
  layout: flat

  hexes:
    # Cities
    C5: {name: Green Spring, city: 0}
    C13: {name: Lynchburg, city: 0, terrain: mountain, cost: 80}
    D2: {name: Berlin, city: 0, terrain: mountain, cost: 80}
    D8: {name: Leesburg, city: 0, terrain: mountain, cost: 80}
    D12: {name: Charlottesville, city: 0}
    E3: {name: Hagerstown, city: 0}
    F2: {name: Harrisburg, city: 0}
    F8: {name: Washington DC, label: DC, city: 0}
    G13: {name: Richmond, city: 0}
    H4: {name: Strasburg, city: 0, terrain: water, cost: 40}
    H6:
      name: Baltimore
      color: yellow
      label: OO
      stops: [{city: 30, track: SW}, {city: 30, track: NE}]
      terrain: water
      cost: 40
    J2: {name: Allentown, city: 0}
    J4: {name: Philadelphia, color: yellow, label: OO, stops: [{city: 30, track: S}, {city: 30, track: N}]}
    J6: {name: Camden, city: 0, terrain: water, cost: 40}

    # Towns
    B4: {name: Charleroi & Connellsville, stops: [{town: 0}, {town: 0}]}
    E11: {name: Fredericksburg, town: 0}
    G3: {name: Columbia, town: 0, terrain: water, cost: 40}
    I5: {name: Wilmington, town: 0, terrain: water, cost: 40}
    I9: {name: Delmarva Peninsula, color: gray, town: 30, track: N SE}
    K1: {name: Easton, color: gray, town: 30, track: S SW}
    K3: {name: Trenton & Amboy, stops: [{town: 0}, {town: 0}]}
    K5: {name: Burlington & Princeton, stops: [{town: 0}, {town: 0}]}

    # Fixed track
    E1: {color: gray, track: SW-SE}
    F14: {color: gray, track: N-NE}
    G1: {color: gray, track: SW-SE S-SW}
    K7: {color: gray, track: NW-N}

    # Off-board areas. One that covers two hexes is a group, which a route visits only once.
    A3: {color: red, city: {yellow: 40, green: 50, brown: 60, gray: 80}, track: SE, groups: Pittsburgh}
    A7: {name: Ohio, offboard: {yellow: 40, green: 60, brown: 80, gray: 100}, track: NE SE}
    A13: {offboard: {yellow: 40, green: 50, brown: 60, gray: 80}, track: NE, groups: West Virginia Coal}
    B2: {name: Pittsburgh, offboard: {yellow: 40, green: 50, brown: 60, gray: 80}, track: S, groups: Pittsburgh}
    B14:
      name: West Virginia Coal
      offboard: {yellow: 40, green: 50, brown: 60, gray: 80}
      track: N NE
      groups: West Virginia Coal
    H14: {name: Norfolk, offboard: {yellow: 30, green: 40, brown: 50, gray: 60}, track: NW}
    L2: {name: New York, offboard: {yellow: 40, green: 60, brown: 80, gray: 100}, track: S SW}

    # Difficult ground
    B12: {terrain: mountain, cost: 80}
    D4: {terrain: mountain, cost: 80}
    D6: {terrain: mountain, cost: 80}
    D10: {terrain: mountain, cost: 80}
    E5: {terrain: mountain, cost: 80}
    F10: {terrain: water, cost: 40}
    G9: {terrain: water, cost: 40}
    G11: {terrain: water, cost: 40}
    H12: {terrain: water, cost: 40}

    # Open land
    B6: {}
    B8: {}
    B10: {}
    C3: {}
    C7: {}
    C9: {}
    C11: {}
    E7: {}
    E9: {}
    E13: {}
    F4: {}
    F6: {}
    F12: {}
    G5: {}
    G7: {}
    H2: {}
    I3: {}
    I7: {}
    J8: {}
    J10: {}
    L4: {}
