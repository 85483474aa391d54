format: 1
position:
  start: turns
  phase: 3
  players: {A: {shares: {TAG: 60}}}
  companies: {TAG: {par: 90, cash: 200}}
cases:
  two-yellow-tiles-once:
    moves:
      - {do: lay_tile, hex: F7, tile: 9, rotation: 0}
      - {do: lay_tile, hex: E6, tile: 14, rotation: 0, refused: may not upgrade}
      - {do: lay_tile, hex: C6, tile: 58, rotation: 4, expect: {TAG.cash: 120}}
      - {skip_to: game.rounds(operating) == 2, expect: {lay_allowance(TAG): 1}}
  a-printed-yellow-hex-takes-an-upgrade:
    moves:
      - {do: lay_tile, hex: E6, tile: 14, rotation: 0, expect: {step: buy_train}}
