format: 1
position:
  start: turns
  players: {A: {shares: {G&F: 60}}}
  companies: {G&F: {par: 90}}
moves:
  - expect: {G&F.stations: [G3-0], "H4.cities[0].open_to(SAL)": true}
