format: 1
players: 3
position:
  start: turns
  tiles: {G10: [58, 0]}
  players: {A: {cash: 0, shares: {TR: 20}}, B: {cash: 500}}
  companies: {TR: {par: 100, cash: 0, floated: true, stations: [F9]}}
cases:
  rusted-trains-leave-an-unlimited-depot:
    position: {companies: {TR: {cash: 900}}}
    rules:
      trains:
        2: {count: unlimited}
        3: {available_in: 2}
        4: {available_in: 2}
        5: {available_in: 4}
        6: {available_in: 5}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 4, expect: {game.bank_trains: [3, 4, 5]}}
      - {do: buy_train, train: 2, refused: No 2-train is for sale}

  a-player-goes-bankrupt-once:
    rules: {remove: [endings.bankrupt]}
    moves:
      - {skip_to: buy_train, do: bankrupt, expect: {A.bankrupt: true}}
      - skip_to: game.round == operating
      - {do: pass, expect: {game.round: stock, TR.trains: []}}

  the-value-prices-the-presidents-certificate:
    position: {start: stock}
    rules: {values: {share_price: 1}}
    moves:
      - {by: B, do: par, company: IR, price: 100, expect: {B.cash: 499}}

  a-discount-lets-a-poor-player-found-a-company:
    position: {start: stock, players: {A: {cash: 99}}}
    rules: {modifiers: {half: {value: share_price, if: share.is_president, mul: 0.5}}}
    moves:
      - {by: A, do: par, company: IR, price: 100, refused: cannot pay ¥100}
      - {by: A, do: par, company: IR, price: 90, expect: {A.cash: 9}}

  a-sale-sets-a-floor-under-another-companys-train:
    position:
      players: {A: {cash: 0, shares: {TR: 20, IR: 10}}, B: {shares: {IR: 50}}}
      companies: {TR: {cash: 10}, IR: {par: 90, trains: [2]}}
    rules:
      funding: {buy_train: [treasury, {source: president_cash, company_trains: true}, president_sales, bankruptcy]}
    moves:
      - {skip_to: buy_train, do: sell_shares, company: IR, shares: 1}
      - {do: buy_train, train: 2, source: IR, price: 10, refused: must cost at least ¥11}
      - {do: buy_train, train: 2, source: IR, price: 11, expect: {A.cash: 89}}

  a-first-phase-that-names-its-train-takes-none-from-the-depot:
    rules: {phases: {2: {on: 2}}}
    moves:
      - expect: {"'2'.left": 6}
