format: 1
players: 2
position:
  start: stock
  players: {A: {shares: {HJR: 40}}}
  companies: {HJR: {par: 70}}
moves:
  - {expect: {bank.cash: 6600}}
  - {do: buy_share, company: HJR, expect: {HJR.floated: false}}
  - {do: buy_share, company: HJR, expect: {HJR.cash: 700}}
