map:
  layout: pointy

  hexes:
    # Cities
    A19:
      name: Changchun
      color: red
      city: {yellow: 20, green: 30, brown: 40, gray: 50}
      track: SW W E SE
      terminal: true
    B18: {name: Shenyang & Anshan, color: yellow, label: OO, stops: [{city: 30, track: W}, {city: 0}]}
    B20: {name: Fushun & Benxi, color: yellow, label: OO, stops: [{city: 0}, {city: 30}]}
    C3: {name: Datong, city: 0, terrain: [wall, mountain], cost: 40}
    C9:
      name: Beijing
      color: yellow
      label: B
      stops: [{city: 30, track: W}, {city: 30, track: SE}]
      terrain: wall
      cost: 10
    C13: {name: Qinhuangdao, city: 0, terrain: [wall, mountain], cost: 20}
    D10: {name: Tianjin, city: 0}
    E3: {name: Taiyuan, city: 0, terrain: [wall, mountain], cost: 40}
    E5: {name: Shijiazhuang, city: 0}
    E17: {name: Dalian, color: blue, city: {yellow: 20, green: 30, brown: 40, gray: 50}, slots: 2, track: NW NE, upgrades: [L40a]}
    F6: {name: Handan, city: 0}
    F16: {name: Yantai, color: blue, city: 40, slots: 2, track: SW W SE, upgrades: [L40b]}
    G9: {name: Jinan, city: 0, terrain: water, cost: 20}
    G11: {name: Zibo, city: 0}
    H4: {name: Xinxiang & Jiaozuo, color: yellow, label: OO, stops: [{city: 0}, {city: 0}], terrain: mountain, cost: 20}
    H14: {name: Qingdao, city: 0}
    I5: {color: gray, city: {yellow: 30, green: 40, brown: 50, gray: 60}, slots: 2, track: NW NE}

    # Towns
    A17: {color: gray, town: 20, track: SW W E SE}
    B2: {name: Hohhot, town: 0, terrain: mountain, cost: 40}
    B6: {name: Zhangijakou & Xuanhua, stops: [{town: 0}, {town: 0}], terrain: [wall, mountain], cost: 30}
    B12: {name: Chengde, town: 0, terrain: mountain, cost: 20}
    B16: {name: Chaoyang & Jinzhou, stops: [{town: 0}, {town: 0}], terrain: wall, cost: 10}
    C17: {name: Yingkou, town: 0}
    D12: {name: Tangshan, town: 0}
    D20: {name: Dandong, color: gray, town: 30, track: W NW NE}
    E7: {name: Boading, town: 0}
    F2: {name: Cangzhi, town: 0, terrain: mountain, cost: 40}
    F12: {name: Dongying, town: 0, terrain: water, cost: 20}
    G5: {name: Anyang & Hebi, stops: [{town: 0}, {town: 0}]}
    G13: {name: Weifang, town: 0}
    H8: {name: Jining, town: 0}

    # Fixed track
    A7: {color: gray, track: SW-SE}
    A15: {color: gray, track: SW-E}
    A21: {color: red, track: SW-W}
    C21: {color: gray, track: SW-NW}

    # Off-board areas. One that covers two hexes is a group, which a route visits only once.
    A1: {name: Baotou, offboard: 40, track: SE, groups: Baotou}
    A3: {offboard: 40, track: SE, groups: Baotou}
    H2: {name: Xi'an, offboard: {yellow: 20, green: 30, brown: 40, gray: 50}, track: NE E, upgrades: [L39]}
    H16: {name: Harbor, color: blue, offboard: 10, track: W, distance: 0}
    I11: {name: Xuzhou, offboard: {yellow: 30, green: 40, brown: 50, gray: 60}, track: NW NE}

    # Sea
    D14: {color: blue}
    E11: {color: blue}
    E13: {color: blue}
    E15: {color: blue}
    E19: {color: blue}
    F18: {color: blue}

    # Difficult ground
    B4: {terrain: [wall, mountain], cost: 40}
    B8: {terrain: [wall, mountain], cost: 30}
    B10: {terrain: [wall, mountain], cost: 20}
    B14: {terrain: mountain, cost: 20}
    C5: {name: Heng Shan, terrain: mountain, cost: 40, upgrades: [7, 8, 9, L41]}
    C7: {terrain: wall, cost: 10}
    C11: {terrain: [wall, mountain], cost: 20}
    C15: {terrain: wall, cost: 10}
    C19: {terrain: mountain, cost: 30}
    D2: {terrain: [wall, mountain], cost: 40}
    D4: {terrain: [wall, mountain], cost: 40}
    D6: {terrain: [wall, mountain], cost: 40}
    F4: {terrain: [wall, mountain], cost: 40}
    F10: {terrain: water, cost: 20}
    G3: {terrain: mountain, cost: 40}
    G7: {terrain: water, cost: 20}
    G15: {terrain: mountain, cost: 30}
    H6: {terrain: water, cost: 20}
    H10: {terrain: mountain, cost: 20}
    H12: {terrain: mountain, cost: 20}

    # Open land
    D8: {}
    D16: {}
    D18: {}
    E9: {}
    F8: {}
    F14: {}
    G17: {}

  borders:
    C15-C17: {impassable: true}
    C15-D16: {impassable: true}
    F12-F14: {impassable: true}
