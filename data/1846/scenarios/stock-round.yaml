format: 1
players: [A, B, C]
position:
  start: stock
  players: {A: {cash: 400, shares: {GT: 40}}, B: {cash: 400, shares: {GT: 10}}}
  companies: {GT: {par: 60, stations: [B16]}}
cases:
  a-corporation-floats-at-once:
    moves:
      - {do: par, company: IC, price: 50, expect: {IC: {cash: 150, floated: true}, K3.tokens: [IC], A.cash: 300}}
  only-a-president-sells-before-the-first-dividend:
    moves:
      - {do: sell_shares, company: GT, shares: 2, expect: {GT.price: 50, A.cash: 520}}
      - {do: pass}
      - {do: sell_shares, company: GT, shares: 1, refused: Only its president}
  another-players-sale-moves-no-price:
    position: {priority: B, vars: {GT.has_paid_once: true}}
    moves:
      - {do: sell_shares, company: GT, shares: 1, expect: {GT.price: 60}}
  a-corporation-is-sold-once-in-a-turn:
    moves:
      - {do: sell_shares, company: GT, shares: 1}
      - {do: sell_shares, company: GT, shares: 1, refused: one block}
  a-purchase-ends-the-turn:
    moves:
      - {do: buy_share, company: GT, expect: {GT.cash: 60}}
      - {do: sell_shares, by: A, company: GT, shares: 1, refused: B}
  a-share-in-the-pool-lowers-the-price:
    position: {companies: {GT: {pool: 10}}}
    moves:
      - {skip_to: lay_tile, expect: {GT.price: 50}}
  the-first-operating-round-goes-by-rising-price:
    moves:
      - {do: par, company: IC, price: 100}
      - {skip_to: lay_tile, expect: {operator: GT}}
  a-corporation-closes-at-0-and-the-limit-falls:
    position:
      companies: {GT: {price: 10}, PRR: {closed: true}, ERIE: {closed: true}}
    moves:
      - {expect: {cert_limit(A): 14}}
      - {do: sell_shares, company: GT, shares: 1, expect: {GT.closed: true, B16.tokens: [], B.percent(GT): 0, cert_limit(A): 11}}
