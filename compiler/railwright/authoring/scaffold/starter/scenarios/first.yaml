# A scenario plays some moves and checks the result. `railwright test` runs each file in this folder.
format: 1
text: A company floats, builds to a port, and pays its first dividend.
players: [Ann, Bo]
position: {start: stock}   # skip the auction

moves:
  - {by: Ann, do: par, company: WR, price: 70}
  # `skip_to` passes until something is true, or until a step comes up.
  - {skip_to: deciding == Bo, do: buy_share, company: WR}
  - {skip_to: deciding == Ann, do: buy_share, company: WR}
  - {skip_to: deciding == Bo, do: buy_share, company: WR}
  - {skip_to: deciding == Ann, do: buy_share, company: WR}
  - expect: {WR.floated: true, WR.cash: 700}

  - {skip_to: lay_tile, do: lay_tile, hex: B3, tile: 57, rotation: 1}
  - {skip_to: buy_train, do: buy_train, train: 2}
  - {skip_to: run, do: run, expect: {turn.revenue: 40}}
  - {do: payout, expect: {Ann.cash: 336, Bo.cash: 468}}
