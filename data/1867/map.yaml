map:
  layout: flat

  hexes:
    # Cities. They are in the order of their ids as text, which settles ties when a company is nationalized.
    C17: {name: London, city: 0}
    D16: {name: Berlin, label: Y, city: 0}
    D2: {name: Timmins, color: gray, city: 40, track: S SW NE SE}
    D8: {name: Sudbury, city: 0}
    E13: {name: Barrie, city: 0}
    E15: {name: Guelph, city: 0}
    E17: {name: Hamilton, label: Y, city: 0}
    F16:
      name: Toronto
      color: yellow
      label: T
      stops: [{city: 30, track: SW}, {city: 30, track: NE}]
      groups: Toronto
    F8: {name: North Bay, city: 0}
    G15: {name: Peterborough, city: 0, stubs: SW}
    I15: {name: Kingston, city: 0}
    J12: {name: Ottawa, label: Y, label_from: {gray: O}, city: 0, terrain: water, cost: 20}
    L12:
      name: Montreal
      color: yellow
      label: M
      stops: [{city: 40, track: SW}, {city: 40, track: N}, {city: 40}]
      groups: Montreal
      terrain: water
      cost: 20
    M9: {name: Trois-Rivières, city: 0}
    N12: {name: Sherbrooke, city: 0}
    O7: {name: Quebec, label: Y, city: 0}

    # Towns
    B18: {name: Sarnia, town: 0}
    C15: {name: Goderich, town: 0}
    H10: {name: Pembroke, town: 0}
    H14: {name: Belleville, town: 0}
    K13: {name: Cornwall, town: 0, stubs: NE}
    L10: {name: St. Jerome, town: 0, stubs: S}
    M13: {name: Granby, town: 0}

    # Off-board areas and ports
    A7: {name: Sault Ste. Marie, offboard: {yellow: 20, green: 30, brown: 40, gray: 40}, track: NE SE}
    A17: {offboard: {yellow: 30, green: 40, brown: 50, gray: 70}, track: SE, groups: Detroit}
    A19: {name: Detroit, offboard: {yellow: 30, green: 40, brown: 50, gray: 70}, track: NE, groups: Detroit}
    E19: {color: blue, offboard: 10, track: N}
    F18: {name: Buffalo, offboard: {yellow: 30, green: 40, brown: 50, gray: 60}, track: NW}
    H16: {color: blue, offboard: 10, track: NW NE}
    M15: {name: New England, offboard: {yellow: 30, green: 40, brown: 50, gray: 60}, track: N}
    O13: {name: Maine, offboard: {yellow: 20, green: 30, brown: 40, gray: 40}, track: NW N}
    P8: {name: Maritime Provinces, offboard: {yellow: 30, green: 30, brown: 40, gray: 40}, track: NW SW}

    # Printed track
    B16: {color: gray, track: S-SE}
    C3: {color: gray, track: S-NE}
    E1: {color: gray, track: SW-SE}
    L14: {color: gray, track: NW-N}

    # Rivers and marshes
    K11: {terrain: water, cost: 20}

    # Open land
    B6: {}
    B8: {}
    C5: {}
    C7: {}
    C9: {}
    C11: {}
    C13: {}
    C19: {}
    D4: {}
    D6: {}
    D10: {}
    D12: {}
    D14: {}
    D18: {}
    E3: {}
    E5: {}
    E7: {}
    E9: {}
    E11: {}
    F2: {}
    F4: {}
    F6: {}
    F10: {}
    F12: {}
    F14: {}
    G3: {}
    G5: {}
    G7: {}
    G9: {}
    G11: {}
    G13: {}
    H4: {}
    H6: {}
    H8: {}
    H12: {}
    I5: {}
    I7: {}
    I9: {}
    I11: {}
    I13: {}
    J6: {}
    J8: {}
    J10: {}
    J14: {}
    K5: {}
    K7: {}
    K9: {}
    L6: {}
    L8: {}
    M5: {}
    M7: {}
    M11: {}
    N6: {}
    N8: {}
    N10: {}
    O9: {}
    O11: {}

  borders:
    C9-C11: {impassable: true}
    C9-D10: {impassable: true}
    C11-C13: {impassable: true}
    C11-D10: {impassable: true}
    D10-D12: {impassable: true}
    D10-E11: {impassable: true}
    D12-E11: {impassable: true}
    D18-E19: {impassable: true}
    H14-H16: {impassable: true}
    L10-M11: {terrain: water, cost: 80}
    M9-N10: {terrain: water, cost: 80}
    M9-M11: {terrain: water, cost: 80}
    N8-N10: {terrain: water, cost: 80}
    N8-O9: {terrain: water, cost: 80}

accept:
  - {warning: no-upgrade, at: map.hexes.C11, because: "No tile fits on this shore of Lake Huron, but track may point at it."}
