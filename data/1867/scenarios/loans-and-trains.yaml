format: 1
players: 3
position:
  start: operating
  phase: 3
  players: {A: {cash: 0, shares: {CPR: 60}}, B: {cash: 0, shares: {GTR: 20}}}
  companies:
    CPR: {par: 100, cash: 0, trains: [3], stations: [D8-0], operated: true}
    GTR: {par: 70, cash: 0, trains: [3], stations: [F8-0], operated: true}
cases:
  interest-and-then-repayment:
    position: {companies: {CPR: {cash: 120}}, vars: {CPR.loans: 3}}
    moves:
      - {skip_to: buy_train, expect: {operator: CPR, CPR: {cash: 5, loans: 1}}}
  a-loan-of-this-round-bears-no-interest:
    position: {companies: {CPR: {stations: [J12-0]}}}
    moves:
      - {do: lay_tile, hex: J12, tile: 621, rotation: 0}
      - {skip_to: buy_train, expect: {CPR: {cash: 25, loans: 1}}}
  interest-is-paid-with-a-loan:
    position: {vars: {CPR.loans: 2}}
    moves:
      - {skip_to: buy_train, expect: {CPR: {cash: 35, loans: 3}}}
  unpaid-interest-ends-the-company:
    position: {companies: {CPR: {cash: 20, price: 220}}, vars: {CPR.loans: 5}}
    moves:
      # One cell for no dividend, one for nationalization and two for each loan: from 220 to 65.
      - skip_to: operator == GTR
        expect: {A.cash: 390, CPR: {parred: false, closed: false, trains: [], loans: 0, cash: 0}, CN.stations: [D8-0]}
  a-train-is-compulsory-if-loans-cover-it:
    position: {companies: {CPR: {cash: 10, trains: []}}}
    moves:
      - {skip_to: buy_train, do: pass, refused: must}
      - {do: buy_train, train: 3, source: GTR, price: 11, refused: cannot pay}
      - {do: buy_train, train: 3, expect: {CPR: {cash: 10, loans: 5}}}
  loans-may-buy-a-dearer-train:
    position: {pool: [2], companies: {CPR: {cash: 100, trains: []}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 3, source: depot, expect: {CPR: {cash: 10, loans: 3}}}
  no-loan-for-a-second-train:
    position: {companies: {CPR: {cash: 200}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 3, source: depot, refused: "225"}
  without-the-credit-it-may-pass-and-is-nationalized:
    position: {phase: 4, players: {A: {cash: 1000}}, companies: {CPR: {cash: 10, trains: []}}}
    moves:
      - {skip_to: buy_train, do: pass, expect: {CPR.parred: false, A.cash: 1480, operator: GTR}}
  the-seller-of-a-last-train-waits-for-its-own-turn:
    position: {companies: {CPR: {cash: 10}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 3, source: GTR, price: 1, expect: {GTR: {parred: true, trains: []}}}
  a-trade-in-at-the-train-limit:
    position: {phase: 8, companies: {CPR: {cash: 800, trains: [5, 5+5E]}, GTR: {trains: [6]}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 2+2, trade_in: 5+5E, refused: cannot trade in}
      - {do: buy_train, train: 8, trade_in: 5, expect: {CPR: {cash: 75, trains: [5+5E, 8]}, pool.trains: [5]}}
  no-trade-in-for-the-first-8:
    position: {phase: 7, depot: {7: 0}, companies: {CPR: {cash: 1000, trains: [5]}, GTR: {trains: [6]}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 8, trade_in: 5, refused: before phase 8}
  a-nationalized-companys-private-companies-close:
    position: {phase: 4, companies: {CPR: {trains: [], cards: [MB]}}}
    moves:
      - {skip_to: operator == GTR, expect: {CPR.parred: false, MB.owner: removed, CN.cards: []}}
  on-the-site-too-many-loans-skip-the-track-step:
    position: {on_site: true, companies: {CPR: {cash: 40}}, vars: {CPR.loans: 6}}
    moves:
      - {skip_to: lay_tile, expect: {operator: GTR}}
  elsewhere-they-do-not:
    position: {companies: {CPR: {cash: 40}}, vars: {CPR.loans: 6}}
    moves:
      - {skip_to: lay_tile, expect: {operator: CPR}}
