format: 1
text: The cards that are used in a stock round.
position:
  start: sr2
  players:
    A: {cash: 200, shares: {stockholm: 60}}
    B: {cash: 200}
  companies:
    stockholm: {par: 40, pool: 20, trains: [2], stations: [B11]}
cases:
  delayed-permit:
    position: {players: {A: {cards: [delayed_permit]}}}
    moves:
      - {do: use, action: delayed_permit.delay, target: stockholm, refused: cannot have}
      - {do: par, company: orebro, price: 40}
      - {do: use, action: delayed_permit.delay, target: orebro, expect: {initiative(A): 8}}
      - {skip_to: operator == orebro, expect: {game.rounds(operating): 3}}
  political-influence-buys-a-share:
    position: {players: {A: {cards: [political_influence]}}}
    moves:
      - {do: use, action: political_influence.share}
      - {do: buy_share, company: stockholm, source: ipo, refused: may not be bought}
      - {do: buy_share, company: stockholm, source: pool, expect: {A.cash: 150, stockholm.cash: 0, initiative(A): 2}}
      - {by: A, do: buy_share, company: stockholm, expect: {A.percent(stockholm): 100}}
  political-influence-needs-a-share-in-the-pool:
    position: {players: {A: {cards: [political_influence]}}, companies: {stockholm: {pool: 0}}}
    moves:
      - {do: use, action: political_influence.share, refused: could not be completed}
  tax-haven:
    text: It cancels the tax on one company, once.
    position:
      players: {A: {cards: [tax_haven], shares: {orebro: 100}}}
      companies: {orebro: {par: 25, trains: [2]}}
    moves:
      - {do: use, action: tax_haven.shelter, target: goteborg, refused: cannot have}
      - {do: use, action: tax_haven.shelter, target: orebro, expect: {A.cash: 190, initiative(A): 0}}
      - {skip_to: game.round == operating, expect: {"tax(A, orebro)": 30}}
  tax-haven-kept:
    position: {players: {A: {cards: [tax_haven]}}}
    moves:
      - {do: pass, expect: {A.cash: 190, tax_haven.flipped: false}}
      - {do: use, action: tax_haven.shelter, target: stockholm, refused: cannot be used}
