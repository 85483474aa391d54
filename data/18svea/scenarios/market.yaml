format: 1
text: How dividends move a price, and how the game ends. A small market of its own keeps the figures apart from the stand-in.
rules:
  market:
    rows:
      - 5 10  11  15  20  45 50e
      - 5 25p 30p 35p 40p
position:
  start: turns
  tiles: {B11: [S5, 0], C10: [8, 3]}
  players:
    A: {cash: 50, shares: {stockholm: 40}}
    B: {cash: 50, shares: {goteborg: 20}}
  companies:
    stockholm: {cell: [0, 2], trains: [2]}
    goteborg: {cell: [0, 0], trains: [2]}
cases:
  one-cell-right:
    text: 20 is less than twice 11.
    moves:
      - &run {skip_to: run, do: run, routes: [{train: 2, stops: [B11, D11]}]}
      - {do: payout, expect: {stockholm.price: 15}}
  two-cells-right:
    text: 20 is exactly twice 10.
    position: {companies: {stockholm: {cell: [0, 1]}}}
    moves:
      - *run
      - {do: payout, expect: {stockholm.price: 15}}
  withholding:
    moves:
      - *run
      - {do: withhold, expect: {stockholm: {price: 10, cash: 20}, A.cash: 50}}
  nothing-to-pay:
    moves:
      - {skip_to: run, do: run, routes: [], expect: {stockholm.price: 10}}
  the-blue-cell-ends-the-game:
    text: The operating round is finished first.
    position: {companies: {stockholm: {cell: [0, 5]}}}
    moves:
      - *run
      - {do: payout, expect: {stockholm.price: 50, ending: null, operator: goteborg}}
      - {skip_to: ending != None, expect: {ending: top_price, game.rounds(operating): 1, score(A): 158, score(B): 55}}
      - {do: pass, refused: over}
  the-last-round-ends-the-game:
    text: Cash and shares count. Treasuries, trains and cards do not.
    position: {start: or7, players: {B: {cards: [tax_haven]}}, companies: {stockholm: {cash: 500}}}
    moves:
      - *run
      - {do: payout, expect: {ending: null}}
      - {skip_to: ending != None, expect: {ending: last_round, game.rounds(operating): 7, score(A): 88, score(B): 60}}
