format: 1
players: 3
position:
  start: turns
  phase: 3
  depot: {2: 1}
  tiles: {F6: [57, 1], F8: [9, 1], H4: [57, 0]}
  players: {A: {cards: [OSR], shares: {CoG: 60}}, B: {shares: {SAL: 60}}}
  companies: {CoG: {par: 90, cash: 500, stations: [F6]}, SAL: {par: 70, cash: 100}}
cases:
  the-midland-lays-a-free-extra-tile:
    position: {companies: {CoG: {cards: [MRC]}}}
    moves:
      - {do: use, action: MRC.lay}
      - {do: lay_tile, hex: F12, tile: 9, rotation: 2, expect: {CoG.cash: 500, turn.tiles_laid: 0}}
  the-waycross-station-is-free-and-uses-up-a-price:
    position: &two-cities {tiles: {F4: [8, 4], G3: [57, 0]}, companies: {CoG: {cards: [W&SR]}}}
    moves:
      - {skip_to: place_token, do: use, action: W&SR.station}
      - {do: place_token, city: I9, expect: {CoG: {cash: 500, next_token_cost: 100}}}
      - {do: place_token, city: G3, refused: cannot place a station now}
  it-cannot-follow-the-usual-station:
    position: *two-cities
    moves:
      - {skip_to: place_token, do: place_token, city: G3, expect: {CoG.cash: 460}}
      - {do: use, action: W&SR.station, refused: cannot be used}

  the-ocilla-train-is-free-and-cannot-be-sold:
    moves:
      - {do: use, action: buy_private, card: OSR, price: 50, expect: {CoG: {cash: 450, trains: [2], cards: [OSR]}}}
      - {skip_to: buy_train, do: buy_train, train: 3, expect: {CoG.trains: [2, 3]}}
      - {skip_to: operator == SAL and step == buy_train, do: buy_train, train: 2, source: CoG, price: 1, refused: cannot be sold}
  another-2-train-can-be:
    position: {companies: {CoG: {trains: [2, 3]}}}
    moves:
      - {do: use, action: buy_private, card: OSR, price: 50}
      - {skip_to: operator == SAL and step == buy_train, do: buy_train, train: 2, source: CoG, price: 1}
      - {do: buy_train, train: 2, source: CoG, price: 1, refused: cannot be sold}
  the-depot-keeps-it-back:
    position: {phase: 2}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 2, refused: No 2-train is for sale}
      - expect: {game.next_train: 3}
  a-company-at-the-limit-gets-none:
    position: {companies: {CoG: {trains: [2, 2, 3, 3]}}}
    moves:
      - {do: use, action: buy_private, card: OSR, price: 50, expect: {CoG.trains: [2, 2, 3, 3], game.next_train: 3}}
  nor-does-anybody-in-phase-4:
    position: {depot: {3: 0}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 4}
      - {do: use, action: buy_private, card: OSR, price: 50, expect: {CoG.trains: [4]}}

  the-macon-share-is-given-only-once:
    position: &resale
      start: stock
      rounds: {stock: 1}
      players: {A: {cash: 100, shares: {CoG: 20}}, B: {cards: [M&BR]}}
      companies: {CoG: {pool: 50}}
    moves:
      - {do: use, action: trade_private, card: M&BR, price: 1, expect: {A.percent(CoG): 20}}
  the-site-gives-it-again-from-the-pool:
    position: {<<: *resale, on_site: true}
    moves:
      - {do: use, action: trade_private, card: M&BR, price: 1, expect: {A.percent(CoG): 30}}
