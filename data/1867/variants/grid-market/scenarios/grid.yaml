format: 1
players: 3
position:
  start: turns
  phase: 3
  tiles: {E13: [57, 0], E15: [57, 0]}
  players: {A: {shares: {BO: 100}}}
  companies: {BO: {par: 100, trains: [2], stations: [E13-0]}}
cases:
  a-minor-on-its-ceiling-moves-up:
    position: {companies: {BO: {cell: [4, 6]}}}
    moves:
      - {skip_to: run, do: run, expect: {BO: {row: 3, column: 6}}}
  on-the-top-row-it-stays:
    position: {companies: {BO: {cell: [0, 6]}}}
    moves:
      - {skip_to: run, do: run, expect: {BO: {row: 0, column: 6}}}
  sold-out-majors-rise-even-on-the-top-row:
    position:
      start: stock
      players: {A: {shares: {CPR: 60, GTR: 60}}, B: {shares: {CPR: 40, GTR: 40}}}
      companies: {CPR: {par: 200, stations: [D8-0]}, GTR: {par: 180, stations: [F8-0]}}
    moves:
      - {skip_to: lay_tile, expect: {CPR: {row: 1, column: 9}, GTR: {row: 0, column: 8}}}
