format: 1
text: Played on 1889, with the rule in phases 2 and 3.
players: 3
rules:
  phases: {2: {use: one_bank_train}, 3: {use: one_bank_train}}
position:
  start: turns
  phase: 3
  depot: {3: 1}
  pool: [3]
  players: {A: {shares: {TR: 50}}}
  companies: {TR: {par: 100, cash: 1000}, IR: {trains: [3]}}
cases:
  only-the-bank-is-limited:
    moves:
      - {skip_to: buy_train, do: buy_train, train: 3, source: depot}
      - {do: buy_train, train: 4, refused: only one train}
      - {do: buy_train, train: 3, source: pool, refused: only one train}
      - {do: buy_train, train: 3, source: IR, price: 1, expect: {TR.trains: [3, 3]}}
  the-phase-of-each-purchase-decides:
    position: {depot: {3: 0}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 4}
      - {do: buy_train, train: 4, expect: {TR.trains: [4, 4]}}
