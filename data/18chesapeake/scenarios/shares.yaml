format: 1
text: With three players, sell and then buy.
players: 3
position:
  start: stock
  rounds: {stock: 1}
  players: {A: {cash: 0, shares: {LV: 40, PRR: 40}}}
  companies: {LV: {par: 95}, PRR: {par: 70}}
moves:
  - {do: sell_shares, company: LV, shares: 1}
  - {do: sell_shares, company: LV, shares: 1, expect: {A.cash: 95 + 85}}
  - {do: buy_share, company: PRR, expect: {PRR.floated: false, deciding: B}}
