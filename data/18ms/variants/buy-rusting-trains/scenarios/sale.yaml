format: 1
players: 2
position:
  start: turns
  phase: 3
  rounds: {operating: 4}
  tiles: {B2: [4, 2]}
  players: {A: {shares: {IC: 60}}, B: {shares: {Fr: 60}}}
  companies: {IC: {par: 90, stations: [A1], trains: [2+]}, Fr: {par: 70, cash: 100}}
moves:
  - skip_to: operator == Fr and step == buy_train
  - {do: buy_train, train: 2+, source: IC, price: 1, expect: {IC.trains: []}}
