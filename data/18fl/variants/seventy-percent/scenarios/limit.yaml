format: 1
position:
  start: stock
  players: {A: {shares: {LN: 60}}}
  companies: {LN: {par: 70, certificates: [20, 10, 10, 10, 10, 10, 10, 10, 10]}}
cases:
  two-players:
    players: 2
    moves: [{do: buy_share, company: LN, expect: {A.percent(LN): 70}}]
  three-players:
    players: 3
    moves: [{do: buy_share, company: LN, refused: at most 60%}]
