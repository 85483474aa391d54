format: 1
players: 3
position:
  start: turns
  phase: 3
cases:
  changchun-is-only-an-end:
    position:
      tiles: {B20: [8859, 2]}
      players: {A: {shares: {CDL: 60}}}
      companies: {CDL: {par: 90, trains: [3]}}
    moves:
      - {skip_to: run}
      - {do: run, routes: [{train: 3, stops: [A17, A19, B20]}], refused: A19}
      - {do: run, routes: [{train: 3, stops: [A17, A19]}], expect: {turn.revenue: 50}}
  the-harbor-uses-no-distance-and-a-destination-pays:
    position:
      tiles: {G15: [9, 0], H14: [5, 3]}
      players: {A: {shares: {LYR: 60}}}
      companies: {LYR: {par: 90, trains: [2]}}
    moves:
      - {skip_to: run, do: run, expect: {turn.revenue: 90, "count(turn.routes[0].stops)": 3}}
  from-beijing-to-tangshan:
    position:
      tiles: {D10: [6, 2], D12: [4, 1]}
      players: {A: {shares: {JHR: 60}}}
      companies: {JHR: {par: 90, trains: [3]}}
    moves:
      - {skip_to: run, do: run, expect: {turn.revenue: 90}}
