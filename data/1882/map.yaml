map:
  layout: flat
  letters: rows

  hexes:
    # Cities
    C3: {name: Lloydminster, city: 0, tags: rebellion}
    C11: {name: Flin Flon, city: 0}
    D4: {name: Maidstone, city: 0, tags: rebellion}
    D6: {name: Spiritwood, city: 0, tags: rebellion}
    D8: {name: Prince Albert, color: gray, city: 30, track: S SW}
    E5: {name: North Battleford & Battleford, color: yellow, label: OO, stops: [{city: 0}, {city: 0}], tags: rebellion}
    G3: {name: Kindersley, city: 0}
    G7: {name: Saskatoon, city: 0}
    G9: {name: Humboldt, city: 0}
    G11: {name: Wadena, city: 0}
    I5: {name: Swift Current, city: 0}
    J8: {name: Moose Jaw, city: 0}
    J10: {name: Pile o' Bones & Lumsden, color: yellow, label: R, stops: [{city: 40, track: SW}, {city: 40, track: NE}]}
    J12: {name: Moosomin, city: 0}
    K3: {name: Medicine Hat, city: 0}
    K13: {name: Virden, color: gray, city: 20, track: NW}
    L2: {name: Lethbridge, color: gray, city: 40, track: NE SE}
    L8: {name: Assiniboia, city: 0}
    M11: {name: Wayburn & Estevan, color: yellow, label: OO, stops: [{city: 0}, {city: 0}]}
    N6: {name: Shaunavon, color: gray, city: 30, track: NW NE}

    # Towns
    A11: {name: Sandy Bay, color: gray, town: 10, track: S SW}
    C9: {name: Candle Lake, color: gray, town: 10, track: S NE}
    F4: {name: Wilkie, town: 0}
    F8: {name: Rosthern & Melfort, stops: [{town: 0}, {town: 0}]}
    I11: {name: Melville & Fort Qu'Appelle, stops: [{town: 0}, {town: 0}]}
    K9: {name: Rouleau & Mossbank, stops: [{town: 0}, {town: 0}]}
    L12: {name: Carlyle, town: 0}
    M3: {name: Elkwater, town: 0, terrain: mountain, cost: 40}
    N12: {name: Oxbow, color: gray, town: 10, track: NW N}

    # Fixed track
    C7: {color: gray, track: S-SW}
    F12: {color: yellow, track: SW-N}
    N8: {color: gray, track: N-NE}
    N10: {color: gray, track: NW-NE}

    # Off-board areas
    B2: {name: Northern Alberta, offboard: {yellow: 30, brown: 60}, track: S SE}
    B6: {name: Fishing grounds, color: blue, offboard: {yellow: 20, brown: 30}, track: S SW, distance: 0}
    B12: {name: Hudson Bay, offboard: {yellow: 40, brown: 50}, track: S SW}
    I1: {name: Western Canada, offboard: {yellow: 40, brown: 80}, track: NE SE}
    I13: {name: Eastern Canada, offboard: {yellow: 30, brown: 40}, track: SW NW}
    O11: {name: USA, offboard: {yellow: 30, brown: 30}, track: N}

    # Open land
    B4: {tags: rebellion}
    B10: {}
    C5: {tags: rebellion}
    D2: {}
    D10: {}
    D12: {}
    E3: {tags: rebellion}
    E7: {tags: rebellion}
    E9: {}
    E11: {}
    F2: {}
    F6: {tags: rebellion}
    F10: {}
    G5: {}
    H2: {}
    H4: {}
    H6: {}
    H8: {}
    H10: {}
    H12: {}
    I3: {}
    I7: {}
    I9: {}
    J2: {}
    J4: {}
    J6: {}
    K5: {}
    K7: {}
    K11: {}
    L4: {}
    L6: {}
    L10: {}
    M5: {}
    M7: {}
    M9: {}

  # Rivers
  borders:
    B2-D2: {terrain: water, cost: 40}
    B12-D12: {terrain: water, cost: 60}
    C3-D2: {terrain: water, cost: 20}
    C3-E3: {terrain: water, cost: 40}
    C5-E5: {terrain: water, cost: 40}
    C9-E9: {terrain: water, cost: 20}
    C11-D12: {terrain: water, cost: 60}
    C11-E11: {terrain: water, cost: 60}
    D4-E3: {terrain: water, cost: 40}
    D4-E5: {terrain: water, cost: 20}
    D4-F4: {terrain: water, cost: 40}
    D6-E5: {terrain: water, cost: 40}
    D6-F6: {terrain: water, cost: 40}
    D8-F8: {terrain: water, cost: 40}
    D10-E9: {terrain: water, cost: 40}
    D10-E11: {terrain: water, cost: 40}
    D10-F10: {terrain: water, cost: 60}
    E7-F6: {terrain: water, cost: 20}
    E7-F8: {terrain: water, cost: 40}
    E7-G7: {terrain: water, cost: 40}
    E9-F10: {terrain: water, cost: 40}
    E9-G9: {terrain: water, cost: 40}
    F8-G9: {terrain: water, cost: 20}
    F8-H8: {terrain: water, cost: 40}
    G5-I5: {terrain: water, cost: 40}
    G7-H8: {terrain: water, cost: 40}
    H4-I5: {terrain: water, cost: 20}
    H4-J4: {terrain: water, cost: 40}
    H6-I5: {terrain: water, cost: 40}
    H6-J6: {terrain: water, cost: 40}
    H8-I7: {terrain: water, cost: 40}
    H10-J10: {terrain: water, cost: 20}
    I3-J2: {terrain: water, cost: 20}
    I3-J4: {terrain: water, cost: 40}
    I3-K3: {terrain: water, cost: 40}
    I7-J6: {terrain: water, cost: 40}
    I7-J8: {terrain: water, cost: 40}
    I7-K7: {terrain: water, cost: 20}
    I9-J10: {terrain: water, cost: 60}
    I11-J10: {terrain: water, cost: 40}
    I11-K11: {terrain: water, cost: 40}
    J4-K3: {terrain: water, cost: 40}
    K3-L2: {terrain: water, cost: 40}
    K3-L4: {terrain: water, cost: 40}
    K3-M3: {terrain: water, cost: 20}
