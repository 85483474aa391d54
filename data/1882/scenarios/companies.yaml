format: 1
players: 3
position:
  start: stock
  rounds: {stock: 1}
  players: {A: {cash: 500, cards: [SCP]}, B: {cash: 500}}
cases:
  cn-needs-a-neutral-token:
    moves:
      - {do: par, company: CN, price: 67, refused: only while a neutral token}

  cn-with-a-neutral-token:
    position: {companies: {CN: {stations: [G7]}}}
    moves:
      - {do: par, company: CN, price: 67, expect: {A.cash: 366}}

  sc-only-by-its-private:
    position: {priority: B}
    moves:
      - {do: par, company: SC, price: 100, refused: Only the owner}

  founding-sc:
    position: {phase: 3, companies: {CN: {stations: [G7]}, GT: {stations: [L8]}}}
    moves:
      - {do: par, company: SC, price: 100, expect: {A.cash: 400, A.percent(SC): 20, SCP.owner: removed, "'3'.left": 4}}
      - {do: choose, choice: L8-0, refused: not among the choices}  # another company's station
      - {do: choose, choice: G11-0, refused: not among the choices}  # reserved for HBR
      - {do: choose, choice: G7-0, expect: {G7.tokens: [SC], CN.stations: [], SC.floated: false}}

  no-spare-2-train:
    moves:
      - {do: par, company: SC, price: 100, expect: {"'2'.left": 6, "'3'.left": 4}}

  sc-leaves-if-a-company-buys-its-private:
    position:
      start: turns
      phase: 3
      players: {A: {shares: {GT: 60}}}
      companies: {GT: {par: 100, cash: 100}}
    moves:
      - {do: use, action: buy_private, card: SCP, price: 25, expect: {SC.closed: true}}

  the-top-of-the-market-ends-a-stock-round:
    position:
      players: {A: {shares: {GT: 60}}, B: {shares: {GT: 40}}}
      companies: {GT: {par: 100, cell: [1, 15]}}
    moves:
      - {skip_to: step == None, expect: {ending: stock_market, game.rounds(operating): 0}}
