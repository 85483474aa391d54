format: 1
players: 3
position:
  start: stock
  rounds: {stock: 1}
  players: {A: {cash: 300, shares: {AR: 40, IR: 40, SR: 20}}}
  companies: {AR: {par: 100}, IR: {par: 100}, SR: {par: 65}}
cases:
  one-block-of-each-company:
    moves:
      - {do: sell_shares, company: AR, shares: 1}
      - {do: sell_shares, company: AR, shares: 1, refused: one block}
  sales-before-the-purchase:
    moves:
      - {do: sell_shares, company: AR, shares: 1}
      - {do: buy_share, company: SR}
      - {by: A, do: sell_shares, company: IR, shares: 1, refused: turn of B}
  or-after-it:
    moves:
      - {do: buy_share, company: SR}
      - {by: A, do: sell_shares, company: AR, shares: 1}
      - {by: A, do: sell_shares, company: IR, shares: 1}
  floating-at-50:
    text: All home stations are placed as the operating round starts.
    position: {players: {B: {shares: {UR: 50}}}, companies: {UR: {par: 65}}}
    moves:
      - {do: buy_share, company: AR, expect: {AR.cash: 1000}}
      - {skip_to: operator == AR, expect: {UR.tokens_left: 2, UR.has_operated: false}}
