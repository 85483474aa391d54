format: 1
text: Played on 1889.
players: [A, B, C]
position:
  start: stock
  players: {A: {cash: 100, shares: {TR: 50}}, B: {cash: 0, cards: [MF]}}
  companies: {TR: {par: 100, cash: 500, trains: [2]}}
cases:
  a-private-company-is-bought-from-a-player:
    moves:
      - {do: use, action: trade_private, card: MF, price: 7, expect: {MF.owner: A, B.cash: 7}}
  a-company-pays-half-as-much-again-at-most:
    position: {start: turns, phase: 3}
    moves:
      - {do: use, action: buy_private, card: MF, price: 46, refused: "45"}
      - {do: use, action: buy_private, card: MF, price: 45, expect: {MF.owner: TR}}
