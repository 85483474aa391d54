format: 1
rules:
  market: {rows: [30o 40y 50 60p 70 80]}
position:
  start: stock
  rounds: {stock: 1}
  players: {A: {shares: {TR: 60}}, B: {shares: {TR: 40}}}
  companies: {TR: {par: 60}}
cases:
  a-sale-moves-left:
    moves:
      - {do: sell_shares, company: TR, shares: 2, expect: {TR.price: 40}}
  but-not-off-the-end:
    moves:
      - {do: sell_shares, company: TR, shares: 4, expect: {TR.price: 30}}
  selling-out-moves-right:
    moves:
      - {skip_to: lay_tile, expect: {TR.price: 70}}
