format: 1
players: 3
position:
  start: stock
  neutral: [D2-0, L12-2]
  companies: {CN: {stations: [F16-0]}}
cases:
  a-minor-is-auctioned:
    moves:
      - {do: use, action: start_auction, company: BO, bid: 95, refused: bid}
      - {do: use, action: start_auction, company: BO, bid: 103, refused: bid}
      - {do: use, action: start_auction, company: BO, bid: 100, expect: {deciding: A}}
      - {do: choose, choice: E15-0, expect: {deciding: B}}
      - {do: choose, choice: 125}
      - {do: pass}
      - {do: pass, expect: {BO: {president: B, cash: 125, price: 60, stations: [E15-0]}, B.cash: 295, deciding: C}}
  a-minors-price-is-135-at-most:
    moves:
      - {do: use, action: start_auction, company: BO, bid: 420}
      - {do: choose, choice: E15-0, expect: {BO: {president: A, cash: 420, price: 135}, deciding: B}}
  a-minors-home-is-an-empty-city:
    moves:
      - {do: use, action: start_auction, company: BO, bid: 100}
      - {do: choose, choice: F16-0, refused: not among the choices}
      - {do: choose, choice: D2-0, refused: not among the choices}
      - {do: choose, choice: F16-1, expect: {BO.stations: [F16-1]}}
  no-bid-at-the-certificate-limit:
    rules: {cert_limit: 1}
    position: {players: {A: {cards: [MB]}, C: {cards: [QB]}}}
    moves:
      - {expect: {deciding: B}}
      - {do: use, by: A, action: start_auction, company: BO, bid: 100, refused: Only B}
      - {do: use, action: start_auction, company: BO, bid: 100}
      - {do: choose, choice: E15-0, expect: {BO.president: B}}
  only-the-first-ten-minors-in-phase-2:
    moves:
      - {do: use, action: start_auction, company: BBG, bid: 100, refused: company}
      - {do: use, action: start_auction, company: CPR, bid: 100, refused: company}
  green-minors-but-no-majors-in-phase-3:
    position: {phase: 3}
    moves:
      - {do: par, company: CPR, price: 100, refused: before phase 4}
      - {do: use, action: start_auction, company: BBG, bid: 100}
  a-major-starts-on-an-isolated-hex:
    position: {phase: 4, tiles: {E13: [57, 0], E15: [57, 0], D8: [57, 0]}}
    moves:
      - {do: par, company: CPR, price: 65, refused: par price is}
      - {do: par, company: CN, price: 70, refused: Canadian National}
      - {do: par, company: BO, price: 70, refused: is a minor}
      - {do: par, company: CPR, price: 70}
      - {do: choose, choice: E15-0, refused: not among the choices}
      - {do: choose, choice: F16-1, refused: not among the choices}
      - {do: choose, choice: D8-0, expect: {CPR: {cash: 140, floated: true, stations: [D8-0]}}}
  with-no-isolated-hex-any-without-a-token-will-do:
    rules: {values: {is_isolated: false}}
    position: {phase: 4, tiles: {E13: [57, 0], E15: [57, 0]}}
    moves:
      - {do: par, company: CPR, price: 70}
      - {do: choose, choice: E15-0, expect: {CPR.stations: [E15-0]}}
  with-no-home-no-major-starts:
    position:
      phase: 4
      neutral: [D2-0]
      players: {B: {shares: {GTR: 20, GWR: 20}}}
      companies:
        CN: {stations: [F16-0, C17-0, D16-0, D8-0, E13-0, E15-0, E17-0, F8-0]}
        GTR: {par: 100, stations: [G15-0, I15-0, J12-0]}
        GWR: {par: 100, stations: [L12-0, M9-0, N12-0]}
        BO: {stations: [O7-0]}
    moves:
      - {do: par, company: CPR, price: 70, refused: no city for the home}
  only-a-major-that-has-operated-is-sold:
    position:
      players: {A: {shares: {BO: 100, CPR: 30}}}
      companies: {BO: {par: 50, operated: true}, CPR: {par: 100, operated: false}}
    moves:
      - {do: sell_shares, company: BO, shares: 2, refused: Brockville and Ottawa}
      - {do: sell_shares, company: CPR, shares: 1, refused: not operated}
  only-the-presidents-sales-move-the-price:
    position:
      players: {A: {shares: {CPR: 60}}, B: {shares: {CPR: 10}}}
      companies: {CPR: {par: 100, operated: true}}
    moves:
      - {do: sell_shares, company: CPR, shares: 3, expect: {CPR.price: 90, A.cash: 720}}
      - {do: sell_shares, company: CPR, shares: 1, expect: {CPR.price: 80}}
      - {do: pass}
      - {do: sell_shares, company: CPR, shares: 1, expect: {CPR.price: 80}}
  a-sold-out-major-rises-and-a-minor-does-not:
    position:
      players: {A: {shares: {CPR: 60, BO: 100}}, B: {shares: {CPR: 40}}}
      companies: {CPR: {par: 100, stations: [E13-0]}, BO: {par: 50, stations: [E15-0]}}
    moves:
      - {skip_to: lay_tile, expect: {CPR.price: 110, BO.price: 50, operator: BO}}
