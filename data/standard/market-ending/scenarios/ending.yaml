format: 1
text: Played on 1889, with a small market.
players: 3
rules:
  market: {replace: true, zones: {end: {color: blue}}, rows: [80 90p 100e, 70 80 90]}
position:
  start: stock
  rounds: {stock: 1}
  players: {A: {shares: {TR: 60}}, B: {shares: {TR: 40}}}
  companies: {TR: {par: 90, cell: [1, 2]}}
moves:
  - {skip_to: ending != None, expect: {ending: stock_market, TR.price: 100, game.rounds(operating): 0}}
