format: 1
players: [A, B]
position:
  start: or1
  players: {A: {shares: {malmo: 40}, cards: [ferry_contract, blue_contract, new_connection]}}
  companies: {malmo: {price: 40, cash: 50, trains: [2]}}

cases:
  over-the-sound:
    text: Malmö pays for its city and the water, earns the ferry's fare, and runs to a blue off-board.
    moves:
      - {do: use, action: ferry_contract.assign}
      - {do: use, action: blue_contract.assign}
      - {skip_to: lay_tile, do: lay_tile, hex: D3, tile: S6, rotation: 1, expect: {malmo.cash: 55}}
      - {skip_to: run, do: run, routes: [{train: 2, stops: [D3, D1]}], expect: {turn.revenue: 30}}

  dead-end:
    text: Trelleborg can be reached once a card has opened the line.
    position: {tiles: {D3: [S4, 4]}}
    moves:
      - expect: {malmo.has_route: false}
      - {do: use, action: new_connection.connect, border: D3-E4}
      - {skip_to: run, do: run, routes: [{train: 2, stops: [D3, E4]}], expect: {turn.revenue: 20}}
