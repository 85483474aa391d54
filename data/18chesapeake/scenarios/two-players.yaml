format: 1
players: 2
cases:
  large-presidencies:
    position: {players: {A: {cards: [D&R, C-P, B&S, C&OC, B&OR]}}}
    moves:
      - draw: LV
      - {by: A, do: bid, card: CV, price: 200}
      - {by: A, do: par, company: LV, price: 95, expect: {A.percent(LV): 20, ipo.percent(LV): 80}}
      - {by: B, do: par, company: PRR, price: 70, expect: {B.cash: 990, B.percent(PRR): 30, ipo.percent(PRR): 70}}
  floating-fills-the-pool:
    position:
      start: stock
      players: {A: {shares: {PRR: 50}}}
      companies: {PRR: {par: 70, certificates: &large [30, 10, 10, 10, 10, 10, 10, 10]}}
    moves:
      - {do: buy_share, company: PRR, expect: {PRR.cash: 700, pool.percent(PRR): 40, ipo.percent(PRR): 0}}
  the-other-player-burns-a-share:
    position: &three-in-the-pool
      start: stock
      priority: B
      players: {A: {shares: {PRR: 60}}, B: {cash: 500, shares: {PRR: 10}}}
      companies: {PRR: {par: 70, pool: 30, certificates: *large}}
    moves:
      - {by: B, do: buy_share, company: PRR, expect: {B.cash: 430, B.percent(PRR): 20, pool.percent(PRR): 10}}
      - text: The last share in the pool is itself the one that leaves, and the turn's purchase is spent.
        skip_to: deciding == B
        do: buy_share
        company: PRR
        expect: {B.cash: 430, B.percent(PRR): 20, removed.percent(PRR): 20, deciding: A}
      - {skip_to: game.round == operating, expect: {PRR.price: 75}}
  shares-in-the-pool-hold-the-price:
    position: *three-in-the-pool
    moves:
      - {skip_to: game.round == operating, expect: {PRR.price: 70}}
  the-president-burns-nothing:
    position:
      start: stock
      players: {A: {shares: {PRR: 50}}}
      companies: {PRR: {par: 70, pool: 50, certificates: *large}}
    moves:
      - {do: buy_share, company: PRR, expect: {A.percent(PRR): 60, pool.percent(PRR): 40}}
  a-burned-share-earns-nothing:
    position:
      start: stock
      priority: B
      tiles: {J2: [57, 0]}
      players: {A: {cash: 0, shares: {LV: 60}}, B: {cash: 70, shares: {LV: 10}}}
      companies: {LV: {par: 70, pool: 30, trains: [2], certificates: *large}}
    moves:
      - {by: B, do: buy_share, company: LV}
      - {skip_to: run, do: run}
      - {do: payout, expect: {A.cash: 30, B.cash: 10, LV.cash: 5}}
