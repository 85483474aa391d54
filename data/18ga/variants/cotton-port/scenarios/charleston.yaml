format: 1
players: 3
cases:
  both-homes-are-reserved:
    moves:
      - expect: {"E15.cities[0].open_to(SAL)": false, "D10.cities[0].open_to(SAL)": false, "G13.cities[0].open_to(GA)": true}
  both-get-a-free-station:
    position:
      start: turns
      players: {A: {shares: {GA: 60}}}
      companies: {GA: {par: 90, cash: 100, trains: [2]}}
    moves:
      - expect: {GA: {cash: 100, next_token_cost: 40, tokens_left: 2}, D10.tokens: [GA], E15.tokens: [GA]}
      - {do: lay_tile, hex: F14, tile: 9, rotation: 0}
      - {skip_to: run, do: run, expect: {turn.revenue: 60}}
