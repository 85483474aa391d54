format: 1
position:
  start: turns
  players:
    A: {cash: 50, shares: {stockholm: 40}}
    B: {cash: 50, shares: {stockholm: 20}}
  companies:
    stockholm: {par: 40, cash: 100, trains: [2]}
cases:
  order-of-steps:
    text: Trains come before track.
    moves:
      - expect: {step: issue, stockholm.tokens_left: 1}
      - {do: pass, expect: {step: buy_train}}
      - {do: lay_tile, hex: B11, tile: S5, rotation: 0, refused: time to buy a train}
      - {do: pass, expect: {step: lay_tile}}
      - {do: buy_train, train: 2, refused: time to lay a tile}
  selling-treasury-shares:
    moves:
      - {do: issue, shares: 3, refused: does not have}
      - {do: issue, shares: 2, expect: {stockholm.cash: 180, pool.shares(stockholm): 2, A.cash: 50}}
  one-yellow-tile:
    moves:
      - {skip_to: lay_tile, do: lay_tile, hex: C4, tile: 9, rotation: 1, refused: no track that leads}
      - {do: lay_tile, hex: B11, tile: S4, rotation: 4, refused: off the map}
      - {do: lay_tile, hex: B11, tile: 9, rotation: 0, refused: not an upgrade}
      - {do: lay_tile, hex: B11, tile: S5, rotation: 0, expect: {stockholm.cash: 95, step: run}}
  no-green-in-phase-2:
    position: {tiles: {B11: [S5, 0]}}
    moves:
      - {skip_to: lay_tile, do: lay_tile, hex: B11, tile: S15, rotation: 0, refused: no green}
      - {do: lay_tile, hex: C10, tile: 8, rotation: 1, expect: {stockholm.cash: 100}}
  water-is-paid-once:
    text: The lay that completes a connection over water pays for it.
    position: {tiles: {B11: [S4, 0]}}
    moves:
      - {skip_to: lay_tile, do: lay_tile, hex: B9, tile: S3, rotation: 1, expect: {stockholm.cash: 95}}
  the-ceo-pays-double:
    position: {companies: {stockholm: {cash: 0}}}
    moves:
      - {skip_to: lay_tile, do: lay_tile, hex: B11, tile: S5, rotation: 0, expect: {stockholm.cash: 0, A.cash: 40}}
  the-ceo-doubles-only-the-shortfall:
    position: {companies: {stockholm: {cash: 3}}}
    moves:
      - {skip_to: lay_tile, do: lay_tile, hex: B11, tile: S5, rotation: 0, expect: {stockholm.cash: 0, A.cash: 46}}
  the-ceo-cannot-pay-double:
    position: {tiles: {B11: [S5, 0]}, players: {A: {cash: 9}}, companies: {stockholm: {cash: 0}}}
    moves:
      - {skip_to: lay_tile, do: lay_tile, hex: C10, tile: 8, rotation: 3, refused: cannot pay}
  redirecting-a-loose-end:
    text: The track on C10 is joined only to Stockholm, so its other end may turn from the west to the port.
    position: {phase: 3, tiles: {B11: [S5, 0], C10: [8, 1]}}
    moves:
      - {skip_to: lay_tile, do: lay_tile, hex: C10, tile: 82, rotation: 2, expect: {"joined(C10, D11)": true, "joined(C10, B11)": true}}
  joined-track-stays:
    position: {phase: 3, tiles: {B11: [S5, 0], C10: [8, 1], C8: [S6, 1]}}
    moves:
      - {skip_to: lay_tile, do: lay_tile, hex: C10, tile: 82, rotation: 2, refused: loose end}
      - {do: lay_tile, hex: C10, tile: 81, rotation: 1, expect: {"joined(C10, C8)": true}}
  second-station:
    text: It costs 10, and each station adds 5 to its city for every company.
    position:
      phase: 3
      tiles: {B11: [S5, 0], C10: [8, 1], C8: [S17, 1]}
      companies: {norrkoping: {stations: [C8]}}
    moves:
      - {skip_to: place_token, do: place_token, city: D3, refused: reserved}
      - expect: {"station_bonus(C8.cities[0])": 5}
      - do: place_token
        city: C8
        expect:
          stockholm: {cash: 90, tokens_left: 0}
          "stop_value(goteborg, C8.cities[0], 2) - C8.cities[0].printed_value(2)": 10
  routes:
    position: {tiles: {B11: [S5, 0], C10: [8, 3]}}
    moves:
      - {skip_to: run, do: run, routes: [{train: 2, stops: [A10, B11, D11]}], refused: stops}
      - {do: run, routes: [{train: 2, stops: [B11, D11]}], revenue: 25, refused: earn 20}
      - {do: run, routes: [{train: 2, stops: [B11, D11]}], expect: {turn.revenue: 20}}
  who-earns:
    text: A fifth a share. The company's own share pays its treasury, and the one in the pool pays nobody.
    position: {tiles: {B11: [S5, 0], C10: [8, 3]}, companies: {stockholm: {pool: 20}}}
    moves:
      - {skip_to: run, do: run, routes: [{train: 2, stops: [B11, D11]}]}
      - {do: payout, amount: 10, refused: but not 10}
      - {do: payout, expect: {A.cash: 58, B.cash: 54, stockholm.cash: 104}}
  highest-price-first:
    position:
      players: {B: {shares: {orebro: 20, goteborg: 20}}}
      companies: {goteborg: {par: 25, trains: [2]}, orebro: {par: 35, trains: [2]}}
    moves:
      - expect: {operating_order: [stockholm, orebro, goteborg], operator: stockholm}
      - {skip_to: operator != stockholm, expect: {operator: orebro}}
