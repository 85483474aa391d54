format: 1
players: 3
position:
  start: turns
  phase: 3
  players: {A: {shares: {CPR: 20}}}
  companies: {CPR: {par: 100, cash: 100, trains: [3], stations: [E15-0]}}
  tiles: {E15: [57, 0], E13: [57, 0]}
cases:
  two-tiles-of-which-one-is-an-upgrade:
    moves:
      - {do: lay_tile, hex: E15, tile: 14, rotation: 0, expect: {CPR.cash: 100}}
      - {do: lay_tile, hex: E13, tile: 14, rotation: 0, refused: already upgraded}
      - {do: lay_tile, hex: F14, tile: 9, rotation: 1, expect: {CPR.cash: 80, step: place_token}}
  two-tiles-go-on-different-hexes:
    moves:
      - {do: lay_tile, hex: E17, tile: 202, rotation: 1}
      - {do: lay_tile, hex: E17, tile: 207, rotation: 1, refused: already laid}
  covering-a-printed-hex-is-an-upgrade:
    position: {companies: {CPR: {stations: [E15-0, F16-1]}}}
    moves:
      - {do: lay_tile, hex: F16, tile: 120, rotation: 1}
      - {do: lay_tile, hex: E15, tile: 14, rotation: 0, refused: already upgraded}
  granby-is-closed-in-phase-2:
    position: {phase: 2, tiles: {N12: [57, 1]}, companies: {CPR: {trains: [2], stations: [N12-0]}}}
    moves:
      - {do: lay_tile, hex: M13, tile: 58, rotation: 2, refused: closed until phase 3}
  granby-opens-with-phase-3:
    position: {tiles: {N12: [57, 1]}, companies: {CPR: {stations: [N12-0]}}}
    moves:
      - {do: lay_tile, hex: M13, tile: 58, rotation: 2}
  a-first-tile-joins-the-stub:
    position: {companies: {CPR: {stations: [G15-0]}}}
    moves:
      - {do: lay_tile, hex: G15, tile: 5, rotation: 2, refused: does not keep the track}
      - {do: lay_tile, hex: G15, tile: 5, rotation: 1}
  a-city-takes-the-tile-with-most-exits:
    position: {phase: 5, tiles: {E15: [15, 0]}, companies: {CPR: {trains: [5]}}}
    moves:
      - {do: lay_tile, hex: E15, tile: 611, rotation: 0, refused: more exits}
      - {do: lay_tile, hex: E15, tile: 63, rotation: 0}
  fewer-exits-will-do-once-the-supply-is-out:
    rules: {tiles: {63: 1}}
    position: {phase: 5, tiles: {E15: [15, 0], D8: [63, 0]}, companies: {CPR: {trains: [5]}}}
    moves:
      - {do: lay_tile, hex: E15, tile: 611, rotation: 0}
  track-is-paid-with-loans:
    position: {tiles: {M9: [57, 0]}, companies: {CPR: {cash: 0, stations: [M9-0]}}}
    moves:
      - {do: lay_tile, hex: M11, tile: 8, rotation: 1, expect: {CPR: {cash: 10, loans: 2}}}
  no-tile-beyond-the-last-loan:
    position: {tiles: {M9: [57, 0]}, companies: {CPR: {cash: 0, stations: [M9-0]}}, vars: {CPR.loans: 4}}
    moves:
      - {do: lay_tile, hex: M11, tile: 8, rotation: 1, refused: "80"}
  montreals-trackless-city-keeps-its-token:
    position: {companies: {CPR: {stations: [L12-2]}, CN: {stations: [L12-0]}}}
    moves:
      - {do: lay_tile, hex: L12, tile: X1, rotation: 0, expect: {CPR.stations: [L12-2], CN.stations: [L12-1]}}
  gray-montreal-brings-the-held-back-token:
    position: {phase: 7, tiles: {L12: [X5, 0]}, companies: {CPR: {trains: [7], stations: [L12-0]}}}
    moves:
      - {do: lay_tile, hex: L12, tile: 639, rotation: 0, expect: {L12.tokens: [CPR, CN]}}
  ottawa-takes-its-own-gray-tile:
    position: {phase: 7, tiles: {J12: [623, 0]}, companies: {CPR: {trains: [7], stations: [J12-0]}}}
    moves:
      - {do: lay_tile, hex: J12, tile: X8, rotation: 0}
  a-station-costs-its-price-times-the-distance:
    position: &three_hexes_away
      tiles: {E13: [6, 3], F14: [7, 2], F12: [9, 0], F10: [9, 0], F8: [57, 0]}
      companies: {CPR: {stations: [E13-0], cash: 100}}
    moves:
      - {skip_to: place_token, do: place_token, city: F8-0, expect: {CPR.cash: 40}}
  a-station-is-paid-in-cash:
    position:
      <<: *three_hexes_away
      on_site: true  # where the step waits, although no station can be paid for
      companies: {CPR: {stations: [E13-0, C17-0], cash: 100}}
    moves:
      - {do: pass}
      - {do: place_token, city: F8-0, refused: "120"}
  a-major-redeems-as-its-turn-starts:
    position: {players: {B: {cards: [MB]}}, companies: {CPR: {pool: 30, cash: 330}}}
    moves:
      - {do: use, action: buy_private, card: MB, price: 61, refused: price}
      - {do: use, action: buy_private, card: MB, price: 1}
      - {do: use, action: redeem, shares: 2, expect: {CPR: {cash: 129, price: 100}, pool.percent(CPR): 10, step: lay_tile}}
      - {do: use, action: redeem, shares: 1, refused: cannot be used at this point}
