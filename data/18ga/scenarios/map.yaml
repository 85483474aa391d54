format: 1
players: 3
position:
  start: turns
  neutral: [E1, J4]
  players: {A: {shares: {G&F: 60}}}
  companies: {G&F: {par: 90, cash: 200, stations: [H4]}, ACL: {stations: [J12], operated: false}}
cases:
  anybody-runs-through-a-neutral-city-and-nobody-settles-there:
    position:
      tiles: {H4: [57, 2], I5: [8, 0], J6: [8, 1], I7: [4, 0], G3: [57, 2], F2: [9, 2]}
      companies: {G&F: {trains: [2]}}
    moves:
      - {skip_to: place_token, do: place_token, city: J4, refused: no free slot}
      - {do: place_token, city: E1, refused: no free slot}
      - {skip_to: run, do: run, routes: [{train: 2, stops: [H4, J4, I7]}], expect: {turn.revenue: 50}}
  jacksonville-is-closed-before-its-company-floats:
    position:
      tiles: &coast {I11: [57, 2], J10: [8, 2], I9: [57, 2], H10: [8, 3], G11: [4, 0], F12: [7, 5], G13: [57, 2]}
      players: {B: {shares: {SAL: 60}}}
      companies: {SAL: {par: 110, cash: 100, trains: [3], stations: [G13, I11]}, G&F: {stations: [H4, I9]}}
    rules: {modifiers: {ask: {value: waits, if: step == place_token, set: true}}}
    moves:
      - {skip_to: place_token, do: place_token, city: J12, refused: no free slot}
      - {skip_to: run, do: run, routes: [{train: 3, stops: [I11, J12, I9]}], refused: J12}
  its-own-company-runs-through:
    position: {tiles: *coast, players: {B: {shares: {ACL: 60}}}, companies: {ACL: {par: 110, trains: [3]}}}
    moves:
      - {skip_to: run, do: run, routes: [{train: 3, stops: [I11, J12, I9]}], expect: {turn.revenue: 70}}
  four-cities-have-tiles-of-their-own:
    position:
      phase: 5
      tiles: {D10: [5, 0], G13: [5, 0], F6: [14, 0], I11: [15, 0]}
    moves:
      - expect: {D10.upgrades: [453a], G13.upgrades: [454a], F6.upgrades: [458a], I11.upgrades: [457a]}
