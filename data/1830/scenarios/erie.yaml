format: 1
text: The Erie has both cities of its home hex reserved.
players: 3
position:
  start: turns
  phase: 3
  tiles: {E19: [57, 2], D18: [8, 5], D16: [9, 1], D12: [8, 4]}
  players: {A: {shares: {NYC: 60}}}
  companies: {NYC: {par: 100, cash: 200}}
cases:
  a-rival-may-upgrade-but-not-settle:
    moves:
      - {do: lay_tile, hex: E11, tile: 59, rotation: 3}
      - {do: place_token, city: E11-0, refused: reserved for Erie}
      - {do: place_token, city: E11-1, refused: reserved for Erie}
      - {do: place_token, city: D14}
  with-track-the-owner-chooses:
    position: {tiles: {E11: [59, 3]}, players: {B: {shares: {ERIE: 60}}}, companies: {ERIE: {par: 67, cash: 100}}}
    moves:
      - {skip_to: operator == ERIE, do: pass, refused: time to place a station}
      - {do: place_token, city: D14, refused: goes on E11}
      - {do: place_token, city: E11-1, expect: {ERIE: {stations: [E11-1], cash: 100}, turn.tokens_placed: 0}}
  whoever-lays-the-first-tile-chooses:
    position: {players: {B: {shares: {ERIE: 60}}}, companies: {ERIE: {par: 67, stations: [E11-0]}}}
    moves:
      - {do: lay_tile, hex: E11, tile: 59, rotation: 3, expect: {deciding: NYC, step: home_token}}
      - {do: place_token, city: E11-1, expect: {ERIE.stations: [E11-1], NYC.cash: 200}}
      - {by: NYC, do: place_token, city: E11-0, expect: {NYC.cash: 160}}
  another-company-may-be-told-to-choose:
    position: {tiles: {E11: [59, 3]}, players: {B: {shares: {ERIE: 60}}}, companies: {ERIE: {par: 67}}}
    rules:
      flows: {operating: {do: [{id: home, step: home_token, by: NYC}]}}
    moves:
      - {skip_to: operator == ERIE, by: NYC, do: place_token, city: E11-1, expect: {ERIE.stations: [E11-1]}}
