format: 1
position:
  start: turns
  phase: 6
  players: {A: {shares: {PRR: 60}}}
  companies: {PRR: {par: 100, cash: 1260}, NYC: {trains: [6]}}
moves:
  - {skip_to: buy_train, do: buy_train, train: 6, expect: {game.next_train: 6}}
  - {do: buy_train, train: 6, expect: {game.next_train: D}}
