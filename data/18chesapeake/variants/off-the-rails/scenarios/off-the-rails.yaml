format: 1
players: 3
position:
  start: stock
  phase: 3
  rounds: {stock: 1}
  players: {A: {cash: 500, shares: {LV: 40}}}
  companies: {LV: {par: 100, trains: [3]}}
cases:
  floating-at-50-and-selling-after:
    moves:
      - {do: buy_share, company: LV, expect: {LV.cash: 1000}}
      - {by: A, do: sell_shares, company: LV, shares: 1}
  several-brown-shares-from-the-offering:
    position: {companies: {LV: {cell: [9, 0]}}}
    moves:
      - {do: buy_share, company: LV, source: ipo}
      - {by: A, do: buy_share, company: LV, source: ipo, expect: {A.cash: 300}}
  no-exports:
    position: {start: turns, depot: {3: 0}}
    moves:
      - {skip_to: trading, expect: {game.phase: 3, game.next_train: 4}}
  the-market-ends-a-single-operating-round:
    position:
      start: turns
      tiles: {J2: [57, 0]}
      players: {A: {shares: {LV: 50}}, B: {shares: {PRR: 50}}}
      companies: {LV: {cell: [0, 12]}, PRR: {par: 67}}
    moves:
      - {skip_to: run, do: run}
      - {do: payout, expect: {LV.price: 300, ending: null}}
      - {skip_to: ending != None, expect: {ending: stock_market, game.rounds(operating): 1, PRR.has_operated: true}}
  the-market-ends-a-stock-round:
    position: {players: {A: {shares: {LV: 60}}, B: {shares: {LV: 40}}}, companies: {LV: {cell: [1, 13]}}}
    moves:
      - {skip_to: ending != None, expect: {ending: stock_market, LV.price: 300, game.rounds(operating): 0}}
  the-earlier-ending-wins:
    text: The bank breaks first, but would let the second operating round be played.
    position: {start: turns, bank: 0, tiles: {J2: [57, 0]}, players: {A: {shares: {LV: 50}}}, companies: {LV: {cell: [0, 12]}}}
    moves:
      - {skip_to: run, do: run}
      - {do: payout}
      - {skip_to: ending != None, expect: {ending: stock_market, game.rounds(operating): 1}}
