format: 1
players: [A, B, C]
position:
  start: stock
  players: {A: {shares: {NW: 60}}, B: {shares: {NW: 40}}}
  companies: {NW: {par: 200, stations: [P8-0]}}
moves:
  - {skip_to: lay_tile, expect: {NW: {price: 220, row: 0}}}
