format: 1
players: [A, B, C]
position:
  start: turns
  phase: II
  vars: {game.first_round_over: true}
  players: {A: {cash: 0, shares: {GT: 30}}, B: {cash: 0, shares: {IC: 20}}}
  companies:
    GT: {par: 100, cash: 1000, stations: [B16]}
    IC: {par: 40, cash: 0, stations: [K3], trains: [2]}
cases:
  an-obsolete-train-is-not-for-sale:
    position: {phase: III}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 2, source: IC, price: 1, refused: obsolete}
  a-train-from-the-pool-is-bought-on-either-side:
    position: {pool: [4]}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 3of5, source: pool, expect: {GT: {cash: 840, trains: [3of5]}}}
  an-obsolete-train-leaves-the-pool:
    position: {pool: [2], depot: {4: 0}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 5, expect: {pool.trains: []}}
  only-trains-that-are-not-obsolete-force-a-discard:
    position: {phase: III, depot: {5: 0}, companies: {IC: {trains: [4, 5, 5, 4of6]}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 6, expect: {step: discard_train}}
      - {do: discard_train, train: 4, expect: {step: discard_train, pool.trains: []}}
      - {do: discard_train, train: 5, expect: {pool.trains: [5], operator: GT}}
