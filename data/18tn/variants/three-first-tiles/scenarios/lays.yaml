format: 1
position:
  start: turns
  players: {A: {shares: {TC: 60}}}
  companies: {TC: {par: 90, cash: 200}}
moves:
  - {do: lay_tile, hex: F11, tile: 57, rotation: 1}
  - {do: lay_tile, hex: F13, tile: 4, rotation: 1}
  - {do: lay_tile, hex: F9, tile: 9, rotation: 1, expect: {TC.cash: 120, step: buy_train}}
  - {skip_to: game.rounds(operating) == 2, expect: {lay_allowance(TC): 2}}
