format: 1
players: 3
position:
  start: turns
  tiles: {F7: [9, 0], H7: [7, 3]}
  players: {A: {shares: {TAG: 60}}}
  companies: {TAG: {par: 90, trains: [2], stations: [E6]}}
cases:
  towns-use-no-distance:
    moves:
      - {skip_to: run, do: run, routes: [{train: 2, stops: [E6, D7, G8]}], expect: {turn.revenue: 70}}
  a-city-and-a-town-are-a-route:
    moves:
      - {skip_to: run, do: run, routes: [{train: 2, stops: [E6, D7]}], expect: {turn.revenue: 30}}
  cities-do-use-distance:
    position: {tiles: {C6: [4, 0], E6: [14, 0], G6: [57, 0]}}
    moves:
      - {skip_to: run, do: run, routes: [{train: 2, stops: [G6, E6, D7, G8]}], refused: 2-train}
  a-4D-doubles-neither-towns-nor-coal:
    position: {phase: 4D, companies: {TAG: {trains: [4D]}}, vars: {SNAR.marked: E6, SNAR.marked_for: TAG}}
    moves:
      - {skip_to: run, do: run, expect: {turn.revenue: 200}}
  not-even-its-own-company-passes-nashville:
    position:
      tiles: {C4: [57, 0], B3: [9, 1], C2: [58, 2]}
      players: {B: {shares: {L&N: 60}}}
      companies: {L&N: {par: 105, trains: [3], stations: [A4]}}
    moves:
      - {skip_to: run, do: run, routes: [{train: 3, stops: [C4, A4, C2]}], refused: A4}
      - {do: run, routes: [{train: 3, stops: [C4, A4]}], expect: {turn.revenue: 60}}
  nor-mobile:
    position:
      tiles: {O2: [9, 0], M2: [9, 0], K2: [57, 0], P3: [9, 1], O4: [445, 1]}
      players: {B: {shares: {M&O: 60}}}
      companies: {M&O: {par: 105, trains: [3], stations: [Q2]}}
    moves:
      - {skip_to: run, do: run, routes: [{train: 3, stops: [K2, Q2, O4]}], refused: Q2}
