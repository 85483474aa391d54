format: 1
players: 3
position:
  start: turns
  tiles: {I16: [9, 2]}
  players: {A: {shares: {NC&StL: 60}}}
  companies: {NC&StL: {par: 90, cash: 1500, stations: [H15]}, TC: {trains: [2]}}
cases:
  one-train-a-turn-from-the-bank:
    position: {depot: {2: 1}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 2}
      - {do: buy_train, train: 3, refused: only one train}
  the-last-3-bars-the-first-4:
    position: {phase: 3½, depot: {3b: 1}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 3b}
      - {do: buy_train, train: 4, refused: only one train}
  the-first-6-rusts-the-3s-and-the-second-makes-the-4s-obsolete:
    position: {phase: 5, depot: {5: 0}, companies: {TC: {trains: [3, 3b]}, SR: {trains: [4, 5]}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 6, expect: {TC.trains: [], obsolete(4): false}}
      - {do: buy_train, train: 6b, expect: {SR.trains: [4, 5], obsolete(4): true}}
  an-obsolete-train-is-not-for-sale:
    position: {phase: 6½, companies: {TC: {trains: [4]}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 4, source: TC, price: 1, refused: obsolete}
  bankruptcy-ends-the-game-at-once:
    position: {phase: 8, players: {A: {cash: 0}}, companies: {NC&StL: {cash: 0}, TC: {trains: []}}}
    moves:
      - {skip_to: buy_train, do: bankrupt, expect: {ending: bankrupt}}
