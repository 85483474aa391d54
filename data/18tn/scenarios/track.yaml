format: 1
players: 3
position:
  start: turns
  phase: 3
  players: {A: {shares: {TC: 60}}}
  companies: {TC: {par: 90, cash: 200, cards: [OWR]}}
cases:
  two-yellow-tiles:
    moves:
      - {do: lay_tile, hex: F11, tile: 57, rotation: 1}
      - {do: lay_tile, hex: F11, tile: TN2, rotation: 0, refused: may not upgrade}
      - {do: lay_tile, hex: F13, tile: 4, rotation: 1, expect: {TC.cash: 160}}
      - {do: lay_tile, hex: F9, tile: 9, rotation: 1, refused: no more tiles}
  or-one-upgrade:
    position: {tiles: {F11: [57, 1]}}
    moves:
      - {do: lay_tile, hex: F11, tile: 14, rotation: 0, refused: F11}
      - {do: lay_tile, hex: F11, tile: TN2, rotation: 0}
      - {do: lay_tile, hex: F13, tile: 4, rotation: 1, refused: no more tiles}
      - {do: use, action: OWR.lay}
      - {do: lay_tile, hex: E16, tile: 9, rotation: 0, expect: {TC.cards: [OWR], TC.cash: 200}}
  a-private-lay-may-come-before-the-upgrade:
    position: {tiles: {F11: [57, 1]}}
    moves:
      - {do: use, action: OWR.lay}
      - {do: lay_tile, hex: E16, tile: 9, rotation: 0}
      - {do: lay_tile, hex: F11, tile: TN2, rotation: 0, expect: {F11.tile: TN2}}
  three-cities-share-one-brown-design:
    position: {phase: 5, tiles: {F11: [TN2, 0], H15: [TN1, 0], H3: [14, 0]}, companies: {TC: {stations: [F11, H3]}}}
    moves:
      - expect: {F11.upgrades: [170], H15.upgrades: [170], H3.upgrades: [170]}
      - {do: lay_tile, hex: H3, tile: 63, rotation: 0, refused: H3}
