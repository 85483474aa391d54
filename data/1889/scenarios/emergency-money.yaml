format: 1
text: UR has a route and no train. A 3 lies in the pool, and the depot sells 6s.
players: 3
position:
  start: turns
  phase: 5
  rounds: {stock: 3}
  depot: {5: 0}
  pool: [3]
  tiles: {B5: [9, 0]}
  players:
    A: {cash: 20, shares: {UR: 50, AR: 30, IR: 40}}
    B: {shares: {AR: 30}}
  companies:
    UR: {par: 100, cash: 50}
    AR: {par: 65, trains: [4]}
    IR: {par: 65}
cases:
  no-help-for-a-dearer-train:
    position: {players: {A: {cash: 1000}}, companies: {UR: {cash: 213}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 6, refused: cheapest}
      - {do: buy_train, train: 3, expect: {UR.cash: 33, A.cash: 1000}}
  no-help-for-another-company-s-train:
    position: {players: {A: {cash: 1000}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 4, source: AR, price: 51, refused: may not help}
      - {do: buy_train, train: 4, source: AR, price: 50}
  no-presidency-may-change:
    moves:
      - {skip_to: buy_train, do: sell_shares, company: AR, shares: 1, refused: may not change the president}
  one-block-of-each-company:
    moves:
      - {skip_to: buy_train, do: sell_shares, company: IR, shares: 1}
      - {do: sell_shares, company: IR, shares: 1, refused: one block}
