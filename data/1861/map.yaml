map:
  replace: true
  layout: flat

  hexes:
    # Cities. They are in the order of their ids as text, which settles ties when a company is nationalized.
    B4: {name: Riga, label: Y, city: 0}
    D14:
      name: Kiev
      color: yellow
      label: K
      stops: [{city: 30, track: S}, {city: 30, track: NW}, {city: 30, track: NE}]
      groups: Kiev
    D20: {name: Odessa, label: Y, city: 0}
    E1:
      name: St. Petersburg
      color: green
      label: S
      stops: [{city: 40, track: SW}, {city: 40, track: SE}]
      groups: Petersburg
    E9: {name: Smolensk, city: 0}
    F18: {name: Ekaterinoslav, city: 0, terrain: water, cost: 40}
    G15: {name: Kharkov, label: Y, label_from: {gray: Kh}, city: 0}
    H18: {name: Yuzovka, city: 0}
    H8:
      name: Moscow
      color: yellow
      label: M
      stops: [{city: 40, track: S}, {city: 40, track: NW}, {city: 40, track: NE}]
      groups: Moscow
    I13: {name: Voronezh, city: 0}
    I19: {name: Rostov, city: 0}
    K17: {name: Tsaritsyn, city: 0}
    K7: {name: Nizhnii Novgorod, color: yellow, label: Y, city: 30, track: SW SE, terrain: water, cost: 20}
    L12: {name: Saratov, city: 0}
    M19: {name: Astrakhan, label: Y, city: 0}
    M7: {name: Kazan, city: 0, terrain: water, cost: 40}
    N10: {name: Samara, label: Y, city: 0}
    P2: {name: Perm, city: 0, terrain: water, cost: 20}
    P8: {name: Ufa, city: 0}
    Q3: {name: Ekaterinburg, color: gray, city: 40, track: NW SW S}

    # Towns
    B8: {name: Vilna, town: 0}
    C5: {name: Dünaberg, color: gray, town: 10, track: NW SE S-NE}
    C9: {name: Minsk, town: 0}
    E11: {name: Gomel, town: 0}
    E13: {name: Chernigov, town: 0}
    G5: {name: Tver, color: yellow, town: 10, track: NW S}
    G13: {name: Kursk, town: 0}
    G19: {name: Alexandrovsk, town: 0}
    H10: {name: Tula, town: 0}
    I5: {name: Yaroslavl, town: 0, terrain: water, cost: 20}
    I17: {name: Lugansk, town: 0}
    K11: {name: Penza, town: 0}
    M9: {name: Simbirsk, town: 0, terrain: water, cost: 80}

    # Off-board areas and ports
    A9: {name: Poland, offboard: {yellow: 30, green: 40, brown: 50, gray: 70}, track: SE NE, groups: Poland}
    A11: {offboard: {yellow: 30, green: 40, brown: 50, gray: 70}, track: SE NE, groups: Poland}
    A13: {offboard: {yellow: 30, green: 40, brown: 50, gray: 70}, track: SE NE, groups: Poland}
    A15: {offboard: {yellow: 30, green: 40, brown: 50, gray: 70}, track: SE NE, groups: Poland}
    B18: {name: Romania, offboard: {yellow: 10, green: 20, brown: 30, gray: 30}, track: N NE SE, groups: Romania}
    B20: {offboard: {yellow: 10, green: 20, brown: 30, gray: 30}, track: NE, groups: Romania}
    I21: {offboard: {yellow: 10, green: 20, brown: 40, gray: 60}, track: N, groups: Caucasus}
    J20: {name: Caucasus, offboard: {yellow: 10, green: 20, brown: 40, gray: 60}, track: NW N NE, groups: Caucasus}
    K21: {offboard: {yellow: 10, green: 20, brown: 40, gray: 60}, track: N NE, groups: Caucasus}
    Q11: {name: Central Asia, offboard: {yellow: 10, green: 20, brown: 30, gray: 40}, track: SW NW, groups: CentralAsia}
    Q13: {offboard: {yellow: 10, green: 20, brown: 30, gray: 40}, track: NW, groups: CentralAsia}

    # Printed track
    A5: {color: gray, track: NE-SE}
    C7: {color: yellow, track: N-SW}
    C21: {color: gray, track: NE-N}
    D2: {color: yellow, track: S-NE}
    D4: {color: yellow, track: N-SW}
    F2: {color: yellow, track: S-NW}
    F4: {color: yellow, track: N-SE}
    G7: {color: yellow, track: N-SE}
    M21: {color: gray, track: N-NW}
    P0: {color: gray, track: S-SW}
    Q5: {color: gray, track: N-NW N-SW}
    Q7: {color: gray, track: SW-NW}

    # Rivers and marshes
    C11: {terrain: water, cost: 80}
    C17: {terrain: water, cost: 20}
    C19: {terrain: water, cost: 20}
    D10: {terrain: water, cost: 20}
    D12: {terrain: water, cost: 80}
    E15: {terrain: water, cost: 40}
    E19: {terrain: water, cost: 40}
    F16: {terrain: water, cost: 40}
    I15: {terrain: water, cost: 40}
    J6: {terrain: water, cost: 20}
    J16: {terrain: water, cost: 40}
    J18: {terrain: water, cost: 40}
    L6: {terrain: water, cost: 20}
    M11: {terrain: water, cost: 80}
    N6: {terrain: water, cost: 20}
    O5: {terrain: water, cost: 20}
    P4: {terrain: water, cost: 20}

    # Open land
    B6: {}
    B10: {}
    B12: {}
    B14: {}
    B16: {}
    C3: {}
    C13: {}
    C15: {}
    D6: {}
    D8: {}
    D16: {}
    D18: {}
    E3: {}
    E5: {}
    E7: {}
    E17: {}
    F6: {}
    F8: {}
    F10: {}
    F12: {}
    F14: {}
    F20: {}
    G3: {}
    G9: {}
    G11: {}
    G17: {}
    H2: {}
    H4: {}
    H6: {}
    H12: {}
    H14: {}
    H16: {}
    H20: {}
    I3: {}
    I7: {}
    I9: {}
    I11: {}
    J2: {}
    J4: {}
    J8: {}
    J10: {}
    J12: {}
    J14: {}
    K3: {}
    K5: {}
    K9: {}
    K13: {}
    K15: {}
    K19: {}
    L2: {}
    L4: {}
    L8: {}
    L10: {}
    L14: {}
    L18: {}
    L20: {}
    M3: {}
    M5: {}
    N2: {}
    N4: {}
    N8: {}
    N12: {}
    N20: {}
    O1: {}
    O3: {}
    O7: {}
    O9: {}
    O11: {}
    P6: {}
    P10: {}
    P12: {}

accept:
  - {warning: no-upgrade, at: map.hexes.N20, because: "No tile fits on this shore, but track may point at it."}
