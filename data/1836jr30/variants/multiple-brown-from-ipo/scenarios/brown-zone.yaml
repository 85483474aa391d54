format: 1
text: Several shares in one turn, from the initial offering and the pool alike, but of one company.
position:
  start: stock
  players: {A: {cash: 500, shares: {HSM: 20}}}
  companies: {HSM: {par: 67, cell: [7, 1], pool: 10}}
moves:
  - {by: A, do: buy_share, company: HSM, source: ipo}
  - {by: A, do: buy_share, company: HSM, source: pool}
  - {by: A, do: buy_share, company: HSM, source: ipo, expect: {A.cash: 346}}
