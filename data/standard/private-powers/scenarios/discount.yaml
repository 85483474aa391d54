format: 1
text: Played on 1889. 18AL and 18GA try the other powers.
players: 3
rules:
  cards: {SIR: {use: {train_discount: {trains: [3, 4], discount: 100}}}}
position:
  start: turns
  phase: 3
  pool: [3]
  players: {A: {shares: {TR: 50}}}
  companies: {TR: {par: 100, cash: 300, cards: [SIR]}}
moves:
  - {skip_to: buy_train, do: use, action: SIR.buy}
  - {do: buy_train, train: 3, source: pool, refused: may not be bought}
  - {do: buy_train, train: 3, source: depot, expect: {TR.cash: 220, SIR.owner: removed}}
  - {do: buy_train, train: 3, source: depot, expect: {TR.cash: 40}}
