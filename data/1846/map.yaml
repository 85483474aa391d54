map:
  layout: pointy

  hexes:
    # Cities
    B16: {name: Port Huron, city: 0}
    C9: {name: South Bend, city: 0}
    C15: {name: Detroit, color: yellow, label: Z, city: 40, slots: 2, track: W NE, terrain: water, cost: 40}
    D6:
      name: Chicago
      color: yellow
      label: Chi
      groups: Chicago
      stops: [{city: 10, track: SW}, {city: 10, track: NE}, {city: 10, track: E}, {city: 10, track: SE}]
    D14: {name: Toledo, city: 0}
    D20: {name: Erie, color: yellow, city: 10, slots: 2, track: W NE SW}
    E11: {name: Fort Wayne, city: 0}
    E17: {name: Cleveland, label: Z, city: 0}
    E21: {name: Salamanca, color: gray, city: 10, track: W NW E}
    F20: {name: Homewood, color: gray, city: 10, track: W NW E SE}
    G3: {name: Springfield, city: 0}
    G7: {name: Terre Haute, city: 0}
    G9: {name: Indianapolis, city: 0}
    G13: {name: Dayton, city: 0}
    G15: {name: Columbus, city: 0}
    G19: {name: Wheeling, color: yellow, city: 10, track: SE}
    H12: {name: Cincinnati, label: Z, city: 0}
    I5: {name: Centralia, color: gray, city: 10, slots: 2, track: W NE E SW}
    I15: {name: Huntington, color: gray, city: 20, track: NW NE E}
    K3: {name: Cairo, color: gray, city: 20, track: NE}

    # Off-board areas. Their tags give the east-west bonus.
    B8: {name: Holland, offboard: {yellow: 40, brown: 10}, track: E}
    B18: {name: Sarnia, label: E, offboard: {yellow: 30, brown: 50}, track: W, groups: E, tags: east_20}
    C5: {name: Chicago Connections, label: W, offboard: {yellow: 20, brown: 40}, track: SE}
    C17: {name: Windsor, label: E, offboard: {yellow: 40, brown: 60}, track: W, groups: E, tags: east_30}
    C21: {name: Buffalo, offboard: {yellow: 30, brown: 60}, track: SW, groups: E, tags: east_30}
    D22: {name: Buffalo, label: E, offboard: {yellow: 30, brown: 60}, track: W, groups: E, tags: east_30}
    E23: {name: Binghamton, label: E, offboard: {yellow: 20, brown: 50}, track: W, groups: E, tags: east_30}
    F22: {name: Pittsburgh, offboard: {yellow: 30, brown: 70}, track: W, groups: E, tags: east_20}
    G21: {name: Pittsburgh, label: E, offboard: {yellow: 30, brown: 70}, track: W NW, groups: E, tags: east_20}
    H20: {name: Cumberland, label: E, offboard: {yellow: 20, brown: 40}, track: NW, groups: E, tags: east_30}
    I1: {name: St. Louis, label: W, offboard: {yellow: 50, brown: 70}, track: NE E}
    I17: {name: Charleston, label: E, offboard: {yellow: 20, brown: 50}, track: W, groups: E, tags: east_20}
    J10: {name: Louisville, offboard: {yellow: 50, brown: 70}, track: NW NE}

    # Fixed track, and Lake Erie
    A15: {color: gray, track: SW-SE}
    C7: {color: gray, track: SW-SE}
    D16: {color: blue}

    # Mountains
    F18: {terrain: mountain, cost: 40}
    G17: {terrain: mountain, cost: 40}
    H14: {terrain: mountain, cost: 60}
    H16: {terrain: mountain, cost: 40}

    # The Illinois Central's land grant
    E5: {tags: land_grant}
    F6: {tags: land_grant}
    G5: {tags: land_grant}
    H6: {tags: land_grant}
    J4: {tags: land_grant}

    # Open land
    B10: {}
    B12: {}
    B14: {}
    C11: {}
    C13: {}
    D8: {}
    D10: {}
    D12: {}
    D18: {}
    E7: {}
    E9: {}
    E13: {}
    E15: {}
    E19: {}
    F4: {}
    F8: {}
    F10: {}
    F12: {}
    F14: {}
    F16: {}
    G11: {}
    H2: {}
    H4: {}
    H8: {}
    H10: {}
    I3: {}
    I7: {}
    I9: {}
    I11: {}
    J6: {}
    J8: {}

  borders:
    B16-B18: {terrain: mountain, cost: 40}
    C15-C17: {terrain: mountain, cost: 60}
    E19-F20: {terrain: mountain, cost: 40}
    F18-G19: {terrain: water, cost: 40}
    G17-G19: {terrain: water, cost: 20}
    G19-G21: {terrain: mountain, cost: 20}
    H12-I11: {terrain: water, cost: 40}
    J4-J6: {terrain: water, cost: 40}
