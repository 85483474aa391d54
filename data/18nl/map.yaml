map:
  layout: pointy

  hexes:
    # Cities
    B5: {name: Den Helder, color: gray, city: 20, track: SE}
    B15: {name: Heerenveen, color: green, label: Z, city: 10, track: W}
    E4: {name: Haarlem, city: 0, terrain: water, cost: 80}
    E6:
      name: Amsterdam
      color: yellow
      label: X
      stops: [{city: 40, track: W}, {city: 40, track: SE}]
      terrain: water
      cost: 80
    E16: {name: Ommen, city: 0}
    F9: {name: Amersfoort, city: 0}
    F13: {name: Apeldoorn, color: gray, city: 20, track: W E W-E}
    F15: {name: Deventer, city: 0}
    F19: {name: Hengelo & Enschede, color: yellow, label: OO, stops: [{city: 0}, {city: 0}]}
    G2: {name: "'s-Gravenzande & Delft", color: yellow, label: X, stops: [{city: 30, track: NE}, {city: 30, track: E}]}
    G8: {name: Utrecht, city: 0}
    H3:
      name: Rotterdam
      color: yellow
      label: X
      stops: [{city: 30, track: NE}, {city: 30, track: SE}]
      terrain: water
      cost: 80
    H13: {name: Arnhem & Nijmegen, color: yellow, label: OO, stops: [{city: 0}, {city: 0}], terrain: water, cost: 80}
    I4:
      name: Barendrecht & Dordrecht
      color: yellow
      label: OO
      stops: [{city: 0}, {city: 0}]
      terrain: water
      cost: 80
    I10: {name: "'s Hertogenbosch & Oss", color: yellow, label: OO, stops: [{city: 0}, {city: 0}]}
    J5: {name: Breda, city: 0}
    J7: {name: Tilburg, city: 0}
    K10: {name: Eindhoven, city: 0}

    # Towns
    A12: {name: Leeuwarden, color: gray, town: 10, track: SE}
    C8: {name: Enkhuizen, town: 0}
    C18: {name: Emmem, town: 0}
    D5: {name: Alkmaar, town: 0}
    D15: {name: Zwolle, town: 0}
    E12: {name: Elburg, town: 0}
    E18: {name: Almelo, town: 0}
    F3: {name: Leiden, town: 0, terrain: water, cost: 80}
    F7: {name: Abcoude, town: 0}
    G4: {name: Gouda, town: 0}
    H11: {name: Ede, town: 0, terrain: water, cost: 80}
    H15: {name: Doetichem, town: 0}

    # Fixed track
    K6: {color: gray, track: NE-E}
    L9: {color: gray, track: NE-E}

    # Off-board areas. One that covers two hexes is a group, which a route visits only once.
    A16: {name: Groningen, offboard: {yellow: 30, brown: 50}, track: SW}
    B17: {offboard: {yellow: 30, brown: 50}, track: SE, groups: Bremen}
    B19: {name: Bremen, offboard: {yellow: 30, brown: 50}, track: SW, groups: Bremen}
    E20: {name: Salzbergen, offboard: {yellow: 10, brown: 70}, track: SW W}
    F21: {name: Münster, offboard: {yellow: 0, brown: 40}, track: W}
    I14: {name: Ruhrgebiet, offboard: {yellow: 40, brown: 70}, track: W NW NE}
    L1: {name: Antwerpen, offboard: {yellow: 40, brown: 80}, track: NE, groups: Antwerpen}
    L3: {offboard: {yellow: 40, brown: 80}, track: NW, groups: Antwerpen}
    M12: {name: Maastricht, offboard: {yellow: 30, brown: 60}, track: NW NE}

    # Difficult ground
    F5: {terrain: water, cost: 80}
    H1: {terrain: water, cost: 80}
    H5: {terrain: water, cost: 80}
    H7: {terrain: water, cost: 80}
    H9: {terrain: water, cost: 80}
    I2: {terrain: water, cost: 120}
    I6: {terrain: water, cost: 80}
    I8: {terrain: water, cost: 80}
    I12: {terrain: water, cost: 80}
    J1: {terrain: water, cost: 120}
    K2: {terrain: water, cost: 80}

    # Open land
    B13: {}
    C6: {}
    C14: {}
    C16: {}
    D7: {}
    D13: {}
    D17: {}
    E14: {}
    F11: {}
    F17: {}
    G6: {}
    G10: {}
    G12: {}
    G14: {}
    G16: {}
    G18: {}
    H17: {}
    J3: {}
    J9: {}
    J11: {}
    J13: {}
    K8: {}
    K12: {}
    K14: {}
    L11: {}
    L13: {}
