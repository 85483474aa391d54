format: 1
players: 2
cases:
  the-opening:
    moves:
      - {do: choose, choice: 15, refused: not among the choices}
      - {do: pass, refused: A choice must be made}
      - {by: A, do: choose, choice: 5}
      - {by: B, do: choose, choice: 10, expect: {A.cash: 295, B.cash: 290, B23.tokens: [SAL, SR]}}
      - {by: B, do: choose, choice: TR}
      - {by: A, do: choose, choice: POSC, expect: {deciding: B, step: trading}}

  no-sale-before-operating:
    position: {start: stock, players: {A: {shares: {LN: 60}}}, companies: {LN: {par: 70}}}
    moves:
      - {do: sell_shares, company: LN, shares: 1, refused: has not operated}

  one-lot-and-two-shares-in-the-pool:
    position:
      start: stock
      players: {A: {shares: {LN: 60}}, B: {shares: {LN: 40}}}
      companies: {LN: {par: 80}}
      vars: {LN.operated: true}
    moves:
      - {do: sell_shares, company: LN, shares: 3, refused: at most 50%}
      - {do: sell_shares, company: LN, shares: 1, expect: {LN.price: 75}}
      - {do: sell_shares, company: LN, shares: 1, refused: one block}

  ten-shares-by-choice-in-phase-4:
    position: {start: stock, phase: 4}
    moves:
      - {do: par, company: LN, price: 100}
      - {do: choose, choice: 10, expect: {A.percent(LN): 20, A.cash: 100, ipo.percent(LN): 80}}
