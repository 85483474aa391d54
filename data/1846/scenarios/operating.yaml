format: 1
players: [A, B, C]
position:
  start: turns
  phase: II
  vars: {game.first_round_over: true}
  players: {A: {cash: 0, shares: {GT: 30}}}
  companies: {GT: {par: 100, cash: 500, pool: 20, stations: [B16], trains: [2]}}
cases:
  the-pool-may-not-outgrow-the-players:
    moves:
      - {do: use, action: issue, shares: 2, refused: from 1 to 1}
      - {do: use, action: issue, shares: 1, expect: {GT: {cash: 590, price: 100}}}
      - {do: use, action: redeem, shares: 1, refused: once a turn}
  no-issue-or-redemption-after-the-dividend:
    moves:
      - {skip_to: buy_train, do: use, action: redeem, shares: 1, refused: before its dividend}
      - {do: use, action: issue, shares: 1, refused: before its dividend}
  redeeming-costs-the-next-price:
    moves:
      - {do: use, action: redeem, shares: 2, expect: {GT: {cash: 276, price: 100}}}
  two-tiles-with-one-upgrade:
    position: {tiles: {B16: [6, 4]}}
    moves:
      - {do: lay_tile, hex: C15, tile: 295, rotation: 0, expect: {GT.cash: 460}}
      - {do: lay_tile, hex: B16, tile: 619, rotation: 4, refused: has made an upgrade}
      - {do: lay_tile, hex: D14, tile: 57, rotation: 0, expect: {GT.cash: 440}}
      - {do: lay_tile, hex: E13, tile: 9, rotation: 0, refused: no more tiles}
  a-players-michigan-central-blocks:
    position: {tiles: {B16: [57, 1], B14: [9, 1], B12: [9, 1]}, players: {B: {cards: [MC]}}}
    moves:
      - {do: lay_tile, hex: B10, tile: 9, rotation: 1, refused: closed until}
  fort-wayne-is-kept-for-the-pennsylvania:
    position:
      start: reserve
      tiles: {D14: [57, 1], D12: [8, 4], E11: [57, 0]}
      players: {A: {shares: {NYC: 30}}}
      companies: {NYC: {par: 150, cash: 500, stations: [D20, D14]}}
    rules:
      flows: {operating: {do: [{id: reserve, before: turns, reserve: {city: "E11.cities[0]", company: PRR}}]}}
    moves:
      - {do: place_token, city: E11, refused: reserved for Pennsylvania}
  a-station-without-track:
    position:
      players: {A: {shares: {B&O: 30}}}
      companies: {B&O: {par: 150, cash: 500, stations: [G19]}}
    moves:
      - {do: place_token, city: H12, refused: no track that reaches}
      - {do: use, action: B&O.remote_station}
      - {do: place_token, city: H12, expect: {"'B&O'.cash": 400}}
  no-route-joins-two-eastern-areas:
    position: {tiles: {B16: [6, 4], C15: [295, 1]}, companies: {GT: {trains: [4]}}}
    moves:
      - {skip_to: run, do: run, routes: [{train: 4, stops: [B18, B16, C15, C17]}], refused: count as one place}
  no-route-visits-chicago-twice:
    position: {tiles: {E7: [7, 2], D8: [7, 0]}, companies: {GT: {trains: [4], stations: [B16, D6-2]}}}
    moves:
      - {do: place_token, city: D6-3, refused: already has a station}
      - {skip_to: run, do: run, routes: [{train: 4, stops: [D6-2, D6-3]}], refused: count as one place}
  a-three-of-five-visits-five-stops:
    position:
      tiles: {B16: [6, 4], C15: [295, 0], D14: [57, 0], E13: [8, 1], E11: [57, 1], E9: [9, 1], E7: [8, 2]}
      companies: {GT: {trains: [3of5]}}
    moves:
      - {skip_to: run, do: run, routes: [{train: 3of5, stops: [B18, B16, C15, D14, E11, D6-3]}], refused: "5"}
      - {do: run, routes: [{train: 3of5, stops: [B18, B16, C15, D14, E11]}], expect: {turn.revenue: 100}}
  a-train-is-compulsory-without-a-route:
    position: {companies: {GT: {trains: []}}}
    moves:
      - {skip_to: buy_train, do: pass, refused: must buy a train}
  a-corporation-that-closes-in-its-turn-buys-no-train:
    position:
      players: {B: {shares: {IC: 20}}}
      companies: {GT: {price: 10, trains: [], cards: [TBC]}, IC: {par: 40, stations: [K3], trains: [2]}}
    moves:
      - {skip_to: operator == GT, do: pass, expect: {GT.closed: true, TBC.owner: removed, game.phase: II, operator: IC}}
  a-station-without-track-is-the-turns-even-in-phase-iv:
    position:
      phase: IV
      tiles: {G19: [14, 1], G17: [9, 1], G15: [57, 1]}
      players: {A: {shares: {B&O: 30}}}
      companies: {B&O: {par: 150, cash: 500, stations: [G19]}, GT: {trains: [5]}}
    moves:
      - {do: use, action: B&O.remote_station}
      - {do: place_token, city: H12, expect: {"'B&O'.cash": 400, turn.tokens_placed: 1}}
      - {do: place_token, city: G15, refused: no more stations}
