format: 1
position:
  start: turns
  phase: 3
  players: {A: {shares: {KU: 50}}}
  companies: {KU: {par: 100, trains: [3, 2]}}
cases:
  no-side-is-crossed-twice:
    text: The only way on from Kouchi to Uwajima goes back over the side between E8 and D9.
    position: {tiles: {C10: [57, 1], D9: [23, 4], E8: [23, 1], F7: [7, 0], C8: [9, 2]}}
    moves:
      - {skip_to: run, do: run, routes: [{train: 3, stops: [C10, F9, B7]}], refused: twice}
      - {do: run, expect: {turn.revenue: 50}}
  no-reversing-at-a-junction:
    position: {tiles: {C10: [6, 1], C8: [23, 2], D9: [8, 2], E8: [8, 5]}}
    moves:
      - {skip_to: run, do: run, routes: [{train: 2, stops: [C10, F9]}], refused: reverse}
      - {do: run, routes: [{train: 2, stops: [C10, B7]}, {train: 3, stops: [C10, B7, F9]}], refused: track}
      - {do: run, expect: {turn.revenue: 60}}
  a-city-full-of-rivals-is-an-end:
    position:
      tiles: {C10: [6, 1], C8: [8, 0], B5: [9, 0]}
      companies: {UR: {stations: [B7]}, TR: {stations: [B7]}}
    moves:
      - {skip_to: run, do: run, routes: [{train: 3, stops: [C10, B7, B3]}], refused: B7}
      - {do: run, routes: [{train: 2, stops: [B7, B3]}], refused: station}
      - {do: run, expect: {turn.revenue: 60}}
  an-upgrade-must-be-of-use:
    text: The second branch would be out of reach, since a train cannot reverse at the fork.
    position: {tiles: {C10: [6, 1], C8: [8, 0]}, companies: {UR: {stations: [B7]}, TR: {stations: [B7]}}}
    moves:
      - {do: lay_tile, hex: C8, tile: 23, rotation: 2, refused: new track}
      - {do: lay_tile, hex: C8, tile: 24, rotation: 0}
