format: 1
players: 3
position:
  start: turns
  tiles: {G3: [57, 2], F2: [9, 2]}
  players: {A: {shares: {CoG: 60}}}
  companies: {CoG: {par: 90, cash: 900, stations: [F6, G3]}, SAL: {trains: [2]}}
cases:
  one-train-a-turn-from-the-bank:
    moves:
      - {skip_to: buy_train, do: buy_train, train: 2}
      - {do: buy_train, train: 2, source: depot, refused: only one train}
  the-8-rusts-the-4s-at-once:
    position: {phase: 6, depot: {6: 0}, companies: {SAL: {trains: [4]}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 8, expect: {SAL.trains: []}}
  with-an-empty-bank-no-train-is-compulsory:
    position: {phase: 8, depot: {8: 0}, companies: {SAL: {trains: [5]}}}
    moves:
      - {skip_to: buy_train, do: pass, expect: {CoG: {trains: [], has_route: true}}}
