format: 1
text: Two cities on one hex, and the port beyond them.
position:
  start: turns
  phase: 5
  tiles: {E5: [65, 1], E7: [14, 0], F6: [7, 2]}
  players: {A: {shares: {HSM: 60}}}
  companies: {HSM: {par: 100, cash: 500, trains: [5]}}
cases:
  one-way-to-upgrade:
    position: {tiles: {E5: [59, 1]}}
    moves:
      - {do: lay_tile, hex: E5, tile: 65, rotation: 3, refused: does not keep}
      - {do: lay_tile, hex: E5, tile: 65, rotation: 5, refused: off the map}
      - {do: lay_tile, hex: E5, tile: 65, rotation: 1}
  both-cities-on-one-route:
    moves:
      - {skip_to: run, do: run, routes: [{train: 5, stops: [D6, E5-1, E7, E5-0]}], expect: {turn.revenue: 170}}
  a-port-pays-for-each-station:
    position: {companies: {HSM: {stations: [D6, E7]}}}
    moves:
      - {skip_to: run, do: run, expect: {turn.revenue: 170 + 2 * 30}}
  a-port-needs-two-other-stops:
    position: {companies: {HSM: {trains: [3], stations: [D6, E5-0]}}}
    moves:
      - {skip_to: run, do: run, routes: [{train: 3, stops: [E5-0, E3]}], refused: two other stops}
      - {do: run, routes: [{train: 3, stops: [E5-1, E7, E5-0, E3]}], refused: stops}
      - {do: run, routes: [{train: 3, stops: [E7, E5-0, E3]}], expect: {turn.revenue: 110}}
