format: 1
players: 3
position:
  start: turns
  players: {A: {shares: {CNR: 60}}}
  companies: {CNR: {par: 100, cash: 100, stations: [D8]}}
cases:
  a-river-must-be-paid-before-the-subsidy:
    position: {companies: {CNR: {cash: 30, stations: [D8, D6]}}, tiles: {D6: [57, 0]}}
    moves:
      - {do: lay_tile, hex: F6, tile: 9, rotation: 0, refused: cannot pay $40}

  a-crossing-pays-the-trestle-bridge:
    position: {companies: {CNR: {stations: [D8, D6]}}, tiles: {D6: [57, 0]}, players: {B: {cash: 0, cards: [TB]}}}
    moves:
      - {do: lay_tile, hex: F6, tile: 9, rotation: 0, expect: {CNR.cash: 80, B.cash: 10}}

  the-second-tile-costs-20:
    position: {companies: {CNR: {cash: 19, stations: [D8, L8]}}}
    moves:
      - {do: lay_tile, hex: L8, tile: 57, rotation: 1}
      - {do: lay_tile, hex: M7, tile: 9, rotation: 1, refused: cannot lay a tile now}

  no-upgrade-after-a-yellow-tile:
    position: {phase: 3, companies: {CNR: {stations: [D8, L8]}}}
    moves:
      - {do: lay_tile, hex: L8, tile: 57, rotation: 1}
      - {do: lay_tile, hex: L8, tile: 14, rotation: 0, refused: may not upgrade}
      - {do: lay_tile, hex: M7, tile: 9, rotation: 1, expect: {CNR.cash: 80}}

  a-neutral-token-is-the-turns-station:
    position: {tiles: {E7: [8, 4], G7: [57, 0], F8: [55, 0]}, companies: {CNR: {stations: [D8]}}}
    moves:
      - {skip_to: place_token, do: use, action: neutral_token, city: G7-0, expect: {CN.stations: [G7-0], CNR.cash: 100}}
      - {do: place_token, city: G7, refused: cannot place a station now}

  one-neutral-token-on-a-hex:
    position: {tiles: {E7: [8, 4], G7: [14, 0]}, companies: {CN: {stations: [G7]}}}
    moves:
      - {skip_to: place_token, do: use, action: neutral_token, city: G7-0, refused: cannot have}

  cpr-has-no-neutral-token:
    position:
      tiles: {I5: [57, 1], J4: [9, 1], K3: [57, 1]}
      players: {A: {shares: {CNR: 0, CPR: 60}}}
      companies: {CPR: {par: 100, cash: 100, stations: [I5]}}
    moves:
      - {skip_to: place_token, do: use, action: neutral_token, city: K3-0, refused: has no neutral token}

  a-neutral-token-is-not-ones-own:
    position: {tiles: {K3: [57, 1]}, companies: {CNR: {trains: [2]}, CN: {stations: [K3]}}}
    moves:
      - expect: {CNR.has_route: false, CN.has_route: true}

  cn-skips-its-track-without-a-token:
    position:
      on_site: true
      players: {A: {shares: {CNR: 0, CN: 60}}}
      companies: {CN: {par: 100, cash: 100}}
    moves:
      - expect: {operator: CN, step: buy_train}
