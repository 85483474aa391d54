format: 1
text: A goes bankrupt at the head of GT, and leaves IC with no president too.
players: [A, B, C]
position:
  start: turns
  phase: III
  tiles: {J4: [9, 0]}
  vars: {game.first_round_over: true, IC.has_paid_once: true}
  players: {A: {cash: 0, shares: {GT: 20, IC: 20}}, B: {cash: 300, shares: {IC: 10}}, C: {cash: 0}}
  companies:
    GT: {par: 100, cash: 0, pool: 20, stations: [B16]}
    IC: {par: 70, cash: 0, stations: [K3], trains: [4]}
cases:
  a-receiver-runs-and-withholds:
    moves:
      - {skip_to: buy_train, do: bankrupt, expect: {GT.cash: 320, operator: IC, step: run}}
      - {do: run, expect: {IC: {cash: 30, price: 60}, GT.price: 70}}
  the-presidency-is-bought-for-one-share:
    moves:
      - {skip_to: buy_train, do: bankrupt}
      - {skip_to: trading, do: sell_shares, company: IC, shares: 1, refused: in receivership}
      - {do: use, action: buy_presidency, company: IC, expect: {IC.president: B, B: {cash: 250}, B.percent(IC): 20}}
  a-second-share-brings-the-presidency:
    moves:
      - {skip_to: buy_train, do: bankrupt}
      - {skip_to: trading, do: buy_share, company: IC, expect: {IC.president: B, pool.percent(IC): 20}}
  the-site-waits-as-if-its-shares-could-be-sold:
    position: {on_site: true, players: {B: {cash: 0}}}
    moves:
      - {skip_to: buy_train, do: bankrupt}
      - {skip_to: trading, expect: {deciding: B}}
  a-player-with-no-share-cannot-buy-the-presidency:
    position: {players: {B: {shares: {IC: 0}}}}
    moves:
      - {skip_to: buy_train, do: bankrupt}
      - {skip_to: trading, do: use, action: buy_presidency, company: IC, refused: cannot have}
      - {do: buy_share, company: IC, source: pool, certificate: 0, refused: "no"}
  a-receiver-whose-price-reaches-0-closes:
    position: {companies: {IC: {price: 20, cash: 450, trains: []}}}
    moves:
      - {skip_to: buy_train, do: bankrupt, expect: {IC.closed: true, K3.tokens: [], "'5'.left": 2}}
  on-the-site-it-first-buys-its-train:
    position: {on_site: true, companies: {IC: {price: 20, cash: 450, trains: []}}}
    moves:
      - {skip_to: buy_train, do: bankrupt, expect: {IC.closed: true, "'5'.left": 1}}
