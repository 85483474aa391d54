format: 1
players: 3
position:
  start: turns
  tiles: {G6: [6, 5], H7: [8, 2]}
  players: {A: {shares: {ABC: 60}}, B: {shares: {TAG: 60}}}
  companies: {ABC: {par: 90, cash: 2000, stations: [G6]}, TAG: {par: 70, trains: [2], stations: [E6]}}
cases:
  one-train-a-turn-from-the-bank:
    moves:
      - {skip_to: buy_train, do: buy_train, train: 2}
      - {do: buy_train, train: 2, source: depot, refused: only one train}
      - {do: buy_train, train: 2, source: TAG, price: 1, expect: {ABC.trains: [2, 2]}}
  the-7-makes-the-4s-obsolete:
    position: {phase: 6, depot: {6: 0}, pool: [4], companies: {TAG: {trains: [4]}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 7, expect: {pool.trains: []}}
      - {do: buy_train, train: 4, source: TAG, price: 1, refused: obsolete}
      - {skip_to: dividend, expect: {TAG.trains: [4], turn.revenue: 30}}
      - {do: withhold, expect: {TAG.trains: []}}
  with-an-empty-bank-no-train-is-compulsory:
    position: {phase: 4D, depot: {4D: 0}, companies: {TAG: {trains: [5]}}}
    moves:
      - {skip_to: buy_train, do: pass, expect: {ABC.trains: [], operator: TAG}}
