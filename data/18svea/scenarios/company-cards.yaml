format: 1
text: The cards that are used in a company's turn. Stockholm's two trains earn 20 each, at a yellow and a blue off-board.
rules:
  map: {hexes: {A10: {offboard: {yellow: 10}}, A12: {offboard: {yellow: 10}}, C2: {offboard: {yellow: 10}}}}
position:
  start: turns
  tiles: {B11: [S5, 0], C10: [8, 3], D3: [S4, 1]}
  players:
    A: {cash: 50, shares: {stockholm: 40}}
    B: {cash: 50, shares: {goteborg: 40}}
  companies:
    stockholm: {par: 40, cash: 30, trains: [2, 2]}
    goteborg: {par: 25, cash: 30, trains: [2, 2]}
cases:
  blue-contract:
    position: {players: {A: {cards: [blue_contract]}}}
    moves:
      - {do: use, action: blue_contract.assign, expect: {initiative(A): 3, income(blue_contract): 0}}
      - {do: use, action: blue_contract.assign, refused: has been used}
      - {skip_to: run, do: run, expect: {"sorted([r.revenue for r in turn.routes], key=lambda n: n)": [20, 30]}}
      - &goteborg-earns-40 {skip_to: operator == goteborg and step == run, do: run, expect: {turn.revenue: 40}}
  yellow-contract:
    position: {players: {A: {cards: [yellow_contract]}}}
    moves:
      - {do: use, action: yellow_contract.assign}
      - {skip_to: run, do: run, routes: [{train: 2, stops: [B11, D11]}], revenue: 30, refused: earn 20}
      - {do: run, routes: [{train: 2, stops: [B11, A10]}], expect: {turn.revenue: 30}}
      - *goteborg-earns-40
  a-contract-must-be-assigned:
    position: {players: {A: {cards: [blue_contract]}, B: {cards: [yellow_contract]}}}
    moves:
      - {do: use, action: yellow_contract.assign, refused: cannot be used}
      - {do: use, action: ferry_contract.assign, refused: Nobody holds}
      - {skip_to: run, do: run, expect: {turn.revenue: 40}}
  central-station-doubles:
    text: Two stations give 10, and 20 when doubled.
    position: {phase: 3, tiles: {B11: [S15, 0]}, companies: {goteborg: {stations: [D3, B11]}}, players: {A: {cards: [central_station]}}}
    moves:
      - {do: use, action: central_station.double, place: C10, refused: cannot have}
      - {do: use, action: central_station.double, place: B11, expect: {"station_bonus(B11.cities[0])": 20}}
      - {do: use, action: central_station.add, place: B11, refused: has been used}
  central-station-adds:
    position: {players: {A: {cards: [central_station]}}}
    moves:
      - {do: use, action: central_station.add, place: B11}
      - {skip_to: run, do: run, expect: {turn.revenue: 50}}
      - *goteborg-earns-40
  city-station-owner:
    text: Göteborg pays 5 for each of its two trains.
    position: {players: {A: {cards: [city_station_owner]}}}
    moves:
      - {do: use, action: city_station_owner.assign}
      - draw: D3
      - {skip_to: run, do: run}
      - {do: withhold, expect: {stockholm.cash: 70}}
      - {skip_to: run, do: run, expect: {stockholm.cash: 80, goteborg.cash: 20}}
  no-toll-elsewhere-or-on-itself:
    position: {players: {A: {cards: [city_station_owner]}}}
    moves:
      - {do: use, action: city_station_owner.assign}
      - draw: B11
      - {skip_to: run, do: run, expect: {stockholm.cash: 30}}
      - {skip_to: operator == goteborg and step == run, do: run, expect: {goteborg.cash: 30}}
  ferry-contract:
    text: The fare is paid whoever builds the connection.
    position: {players: {A: {cards: [ferry_contract]}}, tiles: {C10: [8, 1], D3: [S4, 2]}, phase: 3}
    moves:
      - {do: use, action: ferry_contract.assign}
      - {skip_to: run, do: run, routes: [], expect: {stockholm.cash: 30}}
      - {skip_to: lay_tile, do: lay_tile, hex: D3, tile: S15, rotation: 1, expect: {goteborg.cash: 20, stockholm.cash: 45}}
  financial-planning:
    position: {players: {A: {cards: [financial_planning]}}}
    moves:
      - {do: use, action: financial_planning.split, refused: cannot be used}
      - {skip_to: run, do: run}
      - {do: use, action: financial_planning.split}
      - {do: payout, amount: 12, refused: but not 12}
      - text: 3 a share, of which the treasury holds three, and 25 kept.
        do: payout
        amount: 15
        expect: {A.cash: 56, stockholm.cash: 64, stockholm.price > 40: true, operator: goteborg, initiative(A): 1}
  infrastructure-push:
    text: It may also follow the usual lay.
    position: {players: {A: {cards: [infrastructure_push]}}, tiles: {B11: [S4, 0]}}
    moves:
      - {skip_to: lay_tile, do: lay_tile, hex: B9, tile: S3, rotation: 1}
      - {do: lay_tile, hex: B7, tile: S6, rotation: 1, refused: no more tiles}
      - {do: use, action: infrastructure_push.push}
      - {do: lay_tile, hex: B7, tile: S6, rotation: 1, expect: {stockholm.cash: 15, step == lay_tile: false}}
  new-connection:
    position: {players: {A: {cards: [new_connection]}}, tiles: {B11: [S6, 0]}}
    moves:
      - {skip_to: run, do: run, routes: [{train: 2, stops: [B11, A12]}], refused: track}
      - {do: use, action: new_connection.connect, border: B9-B11, refused: cannot have}
      - {do: use, action: new_connection.connect, border: A12-B11}
      - {do: run, routes: [{train: 2, stops: [B11, A12]}], expect: {turn.revenue: 20}}
      - text: It stays open when the card goes back.
        skip_to: game.rounds(stock) == 3
        expect: {count(b for b in borders if b.closed): 2}
  political-influence-waives-water:
    position: {players: {A: {cards: [political_influence]}}, tiles: {B11: [S4, 0]}}
    moves:
      - {do: use, action: political_influence.waiver}
      - {skip_to: lay_tile, do: lay_tile, hex: B9, tile: S3, rotation: 1, expect: {stockholm.cash: 30}}
      - expect: {"max(border_cost(goteborg, b) for b in borders)": 5}
  raising-funds:
    position: {players: {A: {cards: [raising_funds]}}}
    moves:
      - {do: use, action: raising_funds.collect, expect: {stockholm.cash: 55, A.cash: 50, initiative(A): 0}}
      - {do: use, action: raising_funds.collect, refused: has been used}
  raising-funds-lapses:
    text: A dealt card must be used by the end of the third operating round.
    position: {start: auction, players: {A: {cards: [raising_funds]}}}
    moves:
      - draw: [blue_contract, central_station, tax_haven, ferry_contract, yellow_contract, new_connection]
      - {skip_to: operator == stockholm, do: use, action: raising_funds.collect, refused: Nobody holds}
