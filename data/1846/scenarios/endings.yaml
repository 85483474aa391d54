format: 1
players: [A, B, C]
position:
  start: stock
  players: {A: {cash: 0, shares: {GT: 30}}}
  closed: [michigan_southern, big_4, C&WI, MAIL, TBC, MPC, LSL, MC, O&I, BT, LM]
  companies:
    GT: {par: 40, price: 10, stations: [B16]}
    PRR: &closed {closed: true}
    NYC: *closed
    B&O: *closed
    C&O: *closed
    ERIE: *closed
    IC: *closed
    MS: *closed
    BIG4: *closed
cases:
  the-last-closing-ends-the-game:
    position: {closed: [michigan_southern, big_4, C&WI, MAIL, TBC, MPC, SC, LSL, MC, O&I, BT, LM]}
    moves:
      - {do: sell_shares, company: GT, shares: 1, expect: {ending: all_closed}}
  a-game-with-nothing-to-decide-runs-to-its-last-round:
    position: {players: {B: {cash: 0, cards: [SC]}}}
    moves:
      - {do: sell_shares, company: GT, shares: 1, expect: {ending: stalled, B.cash: 1980}}
