format: 1
position:
  start: sr2
  players:
    A: {cash: 100, shares: {stockholm: 40}}
    B: {cash: 100, shares: {stockholm: 20}}
  companies:
    stockholm: {par: 40, cash: 0, pool: 20}
cases:
  founding:
    moves:
      - {do: par, company: orebro, price: 20, refused: not a par price}
      - {do: par, company: orebro, price: 45, refused: not a par price}
      - {do: par, company: stockholm, price: 25, refused: founded already}
      - {do: buy_share, company: orebro, refused: has not been founded}
      - {do: par, company: orebro, price: 25, expect: {A.cash: 75, orebro: {cash: 25, president: A, floated: true}}}
  who-is-paid:
    text: A share from the company pays its treasury, and one from the pool pays the bank.
    moves:
      - {by: A, do: buy_share, company: stockholm, source: ipo, expect: {A.cash: 60, stockholm.cash: 40}}
      - {by: B, do: buy_share, company: stockholm, source: pool, expect: {B.cash: 60, stockholm.cash: 40}}
  sell-then-buy-one:
    moves:
      - {do: sell_shares, company: stockholm, shares: 1, expect: {A.cash: 140, stockholm.price: 35, deciding: A}}
      - {do: buy_share, company: stockholm, refused: cannot buy it back}
      - {do: par, company: orebro, price: 25}
      - {by: A, do: sell_shares, company: stockholm, shares: 1, refused: turn of B}
  short-of-cash:
    position: {players: {A: {cash: 39}}}
    moves:
      - {by: A, do: buy_share, company: stockholm, refused: cannot pay}
  the-ceo-share-stays-out-of-the-pool:
    position: {players: {B: {shares: {stockholm: 0}}}}
    moves:
      - {do: sell_shares, company: stockholm, shares: 2, refused: president}
  a-new-ceo:
    moves:
      - {do: sell_shares, company: stockholm, shares: 2, expect: {stockholm.president: B, pool.shares(stockholm): 3}}
  a-pass-is-not-final:
    moves:
      - {by: A, do: pass}
      - {by: B, do: buy_share, company: stockholm, expect: {deciding: A, stockholm.president: A}}
      - {by: A, do: pass, expect: {game.round: stock}}
      - {by: B, do: pass, expect: {game.round: operating}}
  sold-out:
    text: One player may own all five shares, and the price then rises one row.
    position:
      players: {A: {shares: {orebro: 80}}}
      companies: {orebro: {par: 30}}
    moves:
      - {do: buy_share, company: orebro, expect: {A.percent(orebro): 100, orebro.price: 30}}
      - {skip_to: game.round == operating, expect: {orebro.price: 35, stockholm.price: 40}}
  twelve-shares-for-two:
    position:
      players: {A: {cash: 200, shares: {orebro: 100, goteborg: 100}}}
      companies: {orebro: {par: 30}, goteborg: {par: 30}}
    moves:
      - {by: A, do: buy_share, company: stockholm, refused: limit}
      - {by: A, do: par, company: jonkoping, price: 25, refused: limit}
      - {by: A, do: sell_shares, company: orebro, shares: 1}
      - {by: A, do: buy_share, company: stockholm, expect: {A.certificate_count: 12}}
  eight-shares-for-three:
    text: Cards do not count.
    players: 3
    position:
      players: {A: {cash: 200, cards: [blue_contract], shares: {orebro: 100}}}
      companies: {orebro: {par: 30}}
    moves:
      - {by: A, do: buy_share, company: stockholm}
      - {skip_to: deciding == A, do: buy_share, company: stockholm, refused: limit}
  tax:
    text: 10, 20 or 30 for three, four or five shares of one company, and nothing for two.
    players: 3
    position:
      players: {A: {shares: {orebro: 60}}, B: {shares: {goteborg: 80}}, C: {cash: 100, shares: {jonkoping: 100, norrkoping: 60}}}
      companies: {orebro: {par: 30}, goteborg: {par: 30}, jonkoping: {par: 30}, norrkoping: {par: 30}}
    moves:
      - expect: {A.cash: 90, B.cash: 80, C.cash: 60, orebro.cash: 0}
  short-of-tax:
    position:
      players: {A: {cash: 12, shares: {orebro: 100}}}
      companies: {orebro: {par: 30}}
    moves:
      - expect: {A: {cash: 0, bankrupt: false}}
