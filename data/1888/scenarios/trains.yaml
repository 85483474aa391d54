format: 1
players: 3
position:
  start: turns
  phase: 3
  players: {A: {shares: {HJR: 60}}, B: {shares: {ZDR: 60}}}
  companies: {HJR: {par: 90, cash: 100}, ZDR: {par: 70, trains: [2, 2, 3, 3]}}
cases:
  a-train-is-compulsory-without-a-route:
    moves:
      - {skip_to: buy_train, expect: {HJR.has_route: false}}
      - {do: pass, refused: must buy a train}
      - {do: buy_train, train: 3, source: ZDR, price: 101, refused: president}
      - {do: buy_train, train: 3, source: depot, expect: {HJR.cash: 0, A.cash: 720}}
  from-a-company-out-of-the-treasury:
    moves:
      - {skip_to: buy_train, do: buy_train, train: 3, source: ZDR, price: 100, expect: {A.cash: 800}}
  but-not-after-a-sale:
    position: {players: {A: {cash: 20}}}
    moves:
      - {skip_to: buy_train, do: sell_shares, company: HJR, shares: 1}
      - {do: buy_train, train: 3, source: ZDR, price: 100, refused: has sold shares}
      - {do: buy_train, train: 3, source: depot, expect: {A.cash: 25}}
  an-export-starts-a-phase-and-forces-a-discard:
    position:
      depot: {3: 0}
      companies: {HJR: {trains: [3]}, ZDR: {trains: [3, 3, 3, 3]}}
    moves:
      - {skip_to: discard_train, expect: {game.phase: 4, game.next_train.left: 4}}
      - {do: discard_train, train: 3, expect: {step: trading}}
  a-5-train-is-not-exported:
    position: {phase: 4, depot: {4: 0}, companies: {HJR: {trains: [3]}, ZDR: {trains: [3]}}}
    moves:
      - {skip_to: trading, expect: {game.phase: 4, game.next_train.left: 3}}
  a-d-train-waits-for-the-last-6:
    position: {phase: 6, companies: {HJR: {cash: 1330, trains: [4]}, ZDR: {trains: [6]}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: D, refused: depot}
      - {do: buy_train, train: 6, source: depot}
      - {do: buy_train, train: D, trade_in: 4, expect: {HJR: {cash: 0, trains: [6, D]}, game.phase: D}}
