format: 1
position:
  start: turns
  players: {A: {shares: {L&N: 60}}}
  companies: {L&N: {par: 90, cash: 20, trains: [2]}}
moves:
  - {do: lay_tile, hex: C4, tile: 57, rotation: 0, expect: {L&N.stations: [C4-0], A4.cities: []}}
  - {do: run, expect: {turn.revenue: 60}}
