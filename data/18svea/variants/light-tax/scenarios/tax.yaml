format: 1
text: Three, four and five shares of one company cost 5, 10 and 15 as a stock round starts.
players: [A, B, C]
position:
  start: sr2
  players:
    A: {cash: 50, shares: {stockholm: 60}}
    B: {cash: 50, shares: {goteborg: 80}}
    C: {cash: 50, shares: {orebro: 100}}
  companies:
    stockholm: {price: 40}
    goteborg: {price: 35}
    orebro: {price: 30}

moves:
  - expect: {step: trading, A.cash: 45, B.cash: 40, C.cash: 35}
