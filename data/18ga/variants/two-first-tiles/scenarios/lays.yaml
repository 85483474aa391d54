format: 1
position:
  start: turns
  players: {A: {shares: {CoG: 60}}}
  companies: {CoG: {par: 90, cash: 200}}
moves:
  - {do: lay_tile, hex: F6, tile: 57, rotation: 1}
  - {do: lay_tile, hex: F8, tile: 9, rotation: 1, expect: {CoG.cash: 180, step: buy_train}}
  - {skip_to: game.rounds(operating) == 2, expect: {lay_allowance(CoG): 1}}
