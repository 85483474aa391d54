format: 1
position:
  start: turns
  phase: 6
  depot: {6: 0}
  players: {A: {shares: {ABC: 60}}}
  companies: {ABC: {par: 90, cash: 700}, TAG: {trains: [4]}}
moves:
  - {skip_to: buy_train, do: buy_train, train: 7, expect: {TAG.trains: []}}
