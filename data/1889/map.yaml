map:
  layout: flat

  hexes:
    # Cities
    A10: {name: Sukumo, city: 0}
    B7: {name: Uwajima, color: gray, city: 40, slots: 2, track: SW N SE}
    C4: {name: Ohzu, color: yellow, city: 20, track: NW}
    C10: {name: Kubokawa, city: 0}
    E2: {name: Matsuyama, city: 0}
    F3: {name: Saijou, city: 0}
    F9: {name: Kouchi, color: green, label: K, city: 30, slots: 2, track: NW N NE SE, cost: 80}
    G4: {name: Niihama, city: 0}
    G12: {name: Nahari, city: 0}
    H7: {name: Ikeda, city: 0}
    I2: {name: Marugame, city: 0}
    I4: {name: Kotohira, label: H, city: 0, cost: 80}
    J11: {name: Anan, city: 0}
    K4: {name: Takamatsu, color: yellow, label: T, city: 30, track: S SW NW}
    K8: {name: Tokushima, city: 0}

    # Towns
    B3: {name: Yawatahama, color: gray, town: 20, track: S SE}
    B11: {name: Nakamura, town: 0, tags: port}
    G10: {name: Nangoku, town: 0, tags: port}
    G14: {name: Muroto, color: gray, town: 20, track: N NE}
    I12: {name: Muki, town: 0, tags: port}
    J5: {name: Ritsurin Kouen, town: 0}
    J9: {name: Komatsujima, town: 0, tags: port}

    # Fixed track
    J7: {color: gray, track: SW-SE}

    # Off-board areas
    F1: {name: Imabari, offboard: {yellow: 30, brown: 60, D: 100}, track: S SW}
    J1: {name: Sakaide & Okayama, offboard: {yellow: 20, brown: 40, D: 80}, track: S SW}
    L7: {name: Naruto & Awaji, offboard: {yellow: 20, brown: 40, D: 80}, track: SW NW}

    # Difficult ground
    A8: {terrain: mountain, cost: 80}
    B9: {terrain: mountain, cost: 80}
    C6: {terrain: mountain, cost: 80}
    D5: {terrain: mountain, cost: 80}
    D7: {terrain: mountain, cost: 80}
    E4: {terrain: mountain, cost: 80}
    E6: {terrain: mountain, cost: 80}
    F5: {terrain: mountain, cost: 80}
    F7: {terrain: mountain, cost: 80}
    G6: {terrain: mountain, cost: 80}
    G8: {terrain: mountain, cost: 80}
    H5: {terrain: [water, mountain], cost: 80}
    H9: {terrain: mountain, cost: 80}
    H11: {terrain: mountain, cost: 80}
    H13: {terrain: mountain, cost: 80}
    I6: {terrain: [water, mountain], cost: 80}
    K6: {terrain: water, cost: 80}

    # Open land
    B5: {}
    C8: {}
    D3: {}
    D9: {}
    E8: {}
    H3: {}
    I8: {}
    I10: {}
    J3: {}
