map:
  layout: pointy

  hexes:
    # Cities
    A9: {name: Leeuwarden, color: gray, city: 10, track: SW SE}
    B10: {name: Groningen, city: 0}
    D6: {name: Amsterdam, color: yellow, label: NY, city: 40, track: SW SE, terrain: water, cost: 40}
    E5: {name: Rotterdam & Den Haag, color: yellow, label: OO, stops: [{city: 0}, {city: 0}]}
    E7: {name: Utrecht, city: 0}
    E11: {name: Arnhem & Nijmegen, color: yellow, label: OO, stops: [{city: 0}, {city: 0}], terrain: water, cost: 40}
    G7: {name: Antwerp, city: 0}
    H4: {name: Gand, city: 0}
    H6: {name: Brussels, color: yellow, label: B, city: 30, track: W NE}
    H10: {name: Maastricht & Liège, color: yellow, label: OO, stops: [{city: 0}, {city: 0}], terrain: water, cost: 40}
    I3: {name: Lille, color: yellow, label: B, city: 30, track: SW E}
    I9: {name: Namur, city: 0, terrain: water, cost: 40}
    J6: {name: Charleroi, city: 0}
    J8: {name: Hainaut Coalfields, city: 0, terrain: mountain, cost: 60}

    # Towns
    B8: {name: Enkhuizen & Stavoren, stops: [{town: 0}, {town: 0}], terrain: water, cost: 80}
    F4: {name: Hoek van Holland, town: 0, terrain: water, cost: 40}
    F10: {name: Eindhoven, town: 0}
    H2: {name: Bruges, town: 0}
    K11: {name: Arlon & Luxembourg, stops: [{town: 0}, {town: 0}], terrain: mountain, cost: 60}

    # Off-board areas
    A13: {name: Hamburg, offboard: {yellow: 40, brown: 70}, track: SW W}
    E13: {name: Dortmund, offboard: {yellow: 30, brown: 50}, track: W}
    H12: {name: Cologne, offboard: {yellow: 30, brown: 50}, track: W}
    K13: {name: Strasbourg, offboard: {yellow: 40, brown: 70}, track: W NW}

    # Ports
    E3: {name: Harwich, color: blue, offboard: {green: 20, brown: 30}, track: E SE, groups: port, tags: port}
    G1: {name: Dover, color: blue, offboard: {green: 20, brown: 30}, track: E SE, groups: port, tags: port}
    J2: {name: Paris, color: green, offboard: {green: 20, brown: 30}, track: NE E, groups: port, tags: port}

    # Difficult ground
    D8: {terrain: water, cost: 40}
    D10: {terrain: water, cost: 40}
    F6: {terrain: water, cost: 80}
    F8: {terrain: water, cost: 40}
    G9: {terrain: water, cost: 40}
    G11: {terrain: water, cost: 40}
    I11: {terrain: mountain, cost: 60}
    J10: {terrain: mountain, cost: 60}
    J12: {terrain: mountain, cost: 60}
    K7: {terrain: mountain, cost: 60}
    K9: {terrain: mountain, cost: 60}

    # Open land
    A11: {}
    B12: {}
    C7: {}
    C9: {}
    C11: {}
    D12: {}
    E9: {}
    G3: {}
    G5: {}
    H8: {}
    I5: {}
    I7: {}
    J4: {}
    K5: {}

  borders:
    C7-C9: {impassable: true, terrain: water}
    F4-G3: {impassable: true, terrain: water}
    F4-G5: {impassable: true, terrain: water}
    F6-G5: {impassable: true, terrain: water}
