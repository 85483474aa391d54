format: 1
players: 3
position:
  start: turns
  phase: 3
  tiles: {G6: [6, 5], H7: [8, 2]}
  players: {A: {shares: {ABC: 60}}, B: {shares: {TAG: 60}}}
  companies: {ABC: {par: 90, price: 270, trains: [3], stations: [G6]}, TAG: {par: 70, trains: [2], stations: [E6]}}
cases:
  the-top-price-ends-the-game-with-this-round:
    moves:
      - {skip_to: dividend, do: payout, expect: {ABC.price: 300, operator: TAG}}
      - {skip_to: ending != None, expect: {ending: stock_market, game.rounds(operating): 1}}
  the-price-is-the-reason-if-one-dividend-does-both:
    position: {bank: 10}
    moves:
      - {skip_to: dividend, do: payout}
      - {skip_to: ending != None, expect: {ending: stock_market}}
  otherwise-the-first-cause-is:
    position: {bank: 10, companies: {TAG: {price: 270}}}
    moves:
      - {skip_to: dividend, do: withhold}
      - {skip_to: operator == TAG and step == dividend, do: payout, expect: {TAG.price: 300, ending: bank}}
