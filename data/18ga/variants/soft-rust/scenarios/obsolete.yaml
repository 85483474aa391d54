format: 1
position:
  start: turns
  phase: 6
  depot: {6: 0}
  pool: [4]
  tiles: {G3: [57, 2], F2: [9, 2]}
  players: {A: {shares: {CoG: 60}}, B: {shares: {G&F: 60}}}
  companies: {CoG: {par: 90, cash: 900}, G&F: {par: 70, trains: [4, 5], stations: [H4, G3]}}
moves:
  - {skip_to: buy_train, do: buy_train, train: 8, expect: {pool.trains: []}}
  - {do: buy_train, train: 4, source: G&F, price: 1, refused: obsolete}
  - {skip_to: run, do: run, routes: [{train: 4, stops: [G3, E1]}]}
  - {do: payout, expect: {G&F.trains: [5]}}
