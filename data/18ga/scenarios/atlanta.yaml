format: 1
players: 3
position:
  start: turns
  tiles: {C3: [57, 2]}
  players: {A: {shares: {CoG: 60}}, B: {shares: {W&A: 60}}}
  companies: {CoG: {par: 90, cash: 200, stations: [F6, C3]}, W&A: {par: 70}}
cases:
  a-rival-may-settle-first:
    position: {tiles: {D4: [451a, 0]}}
    moves:
      - {skip_to: place_token, do: place_token, city: D4-1}
      - {skip_to: operator == 'W&A', do: place_token, city: D4-1, refused: no free slot}
      - {do: place_token, city: D4-2, expect: {W&A.stations: [D4-2], turn.tokens_placed: 0}}
  but-not-in-the-last-city:
    position: {tiles: {D4: [451a, 0]}, companies: {SAL: {stations: [G13, D4-0]}, GA: {stations: [D10, D4-2]}}}
    rules: {modifiers: {ask: {value: waits, if: step == place_token, set: true}}}
    moves:
      - {skip_to: place_token, do: place_token, city: D4-1, refused: reserved for Western}
  whoever-lays-the-first-tile-moves-the-home-station:
    position: {companies: {W&A: {stations: [D4-0]}}}
    moves:
      - {do: lay_tile, hex: D4, tile: 451a, rotation: 0, expect: {deciding: CoG, step: home_token}}
      - {do: place_token, city: D4-2, expect: {W&A.stations: [D4-2]}}
  a-route-may-visit-two-of-its-cities:
    position:
      phase: 3
      tiles: {D4: [452a, 0], C5: [7, 5], D6: [7, 1]}
      companies: {W&A: {par: 110, trains: [2], stations: [D4-0]}}
    moves:
      - {skip_to: run, do: run, routes: [{train: 2, stops: [D4-0, D4-2]}], expect: {turn.revenue: 40}}
