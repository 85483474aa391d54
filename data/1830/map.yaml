map:
  layout: pointy

  hexes:
    # Cities
    A19: {name: Montreal, color: gray, city: 40, track: SW SE}
    B10: {name: Barrie, city: 0}
    B16: {name: Ottawa, city: 0}
    D2: {name: Lansing, color: gray, city: 20, track: E SE}
    D10: {name: Hamilton & Toronto, color: yellow, label: OO, stops: [{city: 0}, {city: 0}], terrain: water, cost: 80}
    D14: {name: Rochester, color: gray, city: 20, track: SW W E}
    E5: {name: Detroit & Windsor, color: yellow, label: OO, stops: [{city: 0}, {city: 0}], terrain: water, cost: 80}
    E11: {name: Dunkirk & Buffalo, color: yellow, label: OO, stops: [{city: 0}, {city: 0}]}
    E19: {name: Albany, city: 0}
    E23: {name: Boston, color: yellow, label: B, city: 30, track: NE SE}
    F4: {name: Toledo, city: 0, terrain: water, cost: 80}
    F6: {name: Cleveland, color: gray, city: 30, track: SW SE}
    F16: {name: Scranton, city: 0, terrain: mountain, cost: 120}
    F22: {name: Providence, city: 0, terrain: water, cost: 80}
    G19:
      name: New York & Newark
      color: yellow
      label: NY
      stops: [{city: 40, track: NE}, {city: 40, track: SW}]
      terrain: water
      cost: 80
    H4: {name: Columbus, city: 0}
    H10: {name: Pittsburgh, city: 0}
    H12: {name: Altoona, color: gray, city: 10, track: W E W-E}
    H16: {name: Lancaster, city: 0}
    H18: {name: Philadelphia & Trenton, color: yellow, label: OO, stops: [{city: 0}, {city: 0}]}
    I15: {name: Baltimore, color: yellow, label: B, city: 30, track: SW E}
    J14: {name: Washington, city: 0, terrain: water, cost: 80}
    K15: {name: Richmond, color: gray, city: 20, track: NW}

    # Towns
    B20: {name: Burlington, town: 0}
    C15: {name: Kingston, color: gray, town: 10, track: W NE}
    D4: {name: Flint, town: 0}
    E7: {name: London, town: 0}
    F10: {name: Erie, town: 0}
    F20: {name: New Haven & Hartford, stops: [{town: 0}, {town: 0}]}
    F24: {name: Mansfield, color: gray, town: 10, track: W NW}
    G7: {name: Akron & Canton, stops: [{town: 0}, {town: 0}]}
    G17: {name: Reading & Allentown, stops: [{town: 0}, {town: 0}]}
    I19: {name: Atlantic City, color: gray, town: 10, track: W NW}

    # Fixed track
    A17: {color: gray, track: SW-SE}
    D24: {color: gray, track: SW-W}
    E9: {color: gray, track: NW-NE}

    # Off-board areas. One that covers two hexes is a group, which a route visits only once.
    A9: {offboard: {yellow: 30, brown: 50}, track: SE, groups: Canada}
    A11: {name: Canadian West, offboard: {yellow: 30, brown: 50}, track: SW SE, groups: Canada}
    B24: {name: Maritime Provinces, offboard: {yellow: 20, brown: 30}, track: SW W}
    F2: {name: Chicago, offboard: {yellow: 40, brown: 70}, track: NE E SE}
    # 18xx.games gives only one half of the Gulf a group, so a route may end at both.
    I1: {offboard: {yellow: 30, brown: 60}, track: E, groups: Gulf}
    J2: {name: Gulf, offboard: {yellow: 30, brown: 60}, track: NE E}
    K13: {name: Deep South, offboard: {yellow: 30, brown: 40}, track: NW NE}

    # Difficult ground
    B18: {terrain: water, cost: 80}
    C17: {terrain: mountain, cost: 120}
    C19: {terrain: water, cost: 80}
    C21: {terrain: mountain, cost: 120}
    D6: {terrain: water, cost: 80}
    D22: {terrain: mountain, cost: 120}
    E17: {terrain: mountain, cost: 120}
    E21: {terrain: mountain, cost: 120}
    G13: {terrain: mountain, cost: 120}
    G15: {terrain: mountain, cost: 120}
    I11: {terrain: mountain, cost: 120}
    I17: {terrain: water, cost: 80}
    J10: {terrain: mountain, cost: 120}
    J12: {terrain: mountain, cost: 120}

    # Open land
    B12: {}
    B14: {}
    B22: {}
    C7: {}
    C9: {}
    C11: {}
    C13: {}
    C23: {}
    D8: {}
    D12: {}
    D16: {}
    D18: {}
    D20: {}
    E3: {}
    E13: {}
    E15: {}
    F8: {}
    F12: {}
    F14: {}
    F18: {}
    G3: {}
    G5: {}
    G9: {}
    G11: {}
    H2: {}
    H6: {}
    H8: {}
    H14: {}
    I3: {}
    I5: {}
    I7: {}
    I9: {}
    I13: {}
    J4: {}
    J6: {}
    J8: {}

  borders:
    B16-C17: {impassable: true}
    C11-D12: {impassable: true}
    C13-D12: {impassable: true}
    E7-F8: {impassable: true}
