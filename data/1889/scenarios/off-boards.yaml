format: 1
text: Two ways lead from Marugame to the off-board at J1.
position:
  start: turns
  tiles: {I2: [5, 4], J3: [7, 2]}
  players: {A: {shares: {SR: 50}}}
  companies: {SR: {par: 100}}
cases:
  no-stop-twice:
    position: {phase: 5, companies: {SR: {trains: [5]}}}
    moves:
      - {skip_to: run, do: run, routes: [{train: 5, stops: [J1, I2, J1]}], refused: twice}
      - {do: run, expect: {turn.revenue: 60}}
  a-diesel-has-its-own-value:
    position: {phase: D, companies: {SR: {trains: [5, D]}}}
    moves:
      - {skip_to: run, do: run, expect: {turn.revenue: 60 + 100}}
