format: 1
players: 3
position:
  start: mergers
  phase: 3
  # Barrie, Guelph, Hamilton and Toronto, in a line.
  tiles: {E13: [57, 0], E15: [14, 0], E17: [201, 3]}
  players: {A: {cash: 300, shares: {BO: 100}}, B: {cash: 300, shares: {CS: 100}}, C: {cash: 300}}
  companies:
    BO: {par: 100, cash: 10, trains: [2], stations: [E13-0]}
    CS: {par: 60, cash: 20, trains: [3], stations: [E15-0]}
cases:
  a-conversion:
    position: {vars: {BO.loans: 2}}
    moves:
      - {do: use, action: convert}
      - {do: choose, choice: CV, refused: not among the choices}
      - do: choose
        choice: CPR
        expect: {BO.closed: true, CPR: {president: A, price: 100, cash: 10, loans: 2, trains: [2], stations: [E13-0], next_token_cost: 20}}
      - {do: buy_share, company: CPR}
      - {do: buy_share, company: CPR}
      - {do: pass}
      - {do: buy_share, company: CPR, expect: {deciding: C}}
      - {do: buy_share, by: B, company: CPR, refused: C}
      - {do: pass, expect: {CPR.cash: 310, game.priority: A}}
  no-conversion-below-100:
    position: {companies: {BO: {par: 90}}}
    moves:
      - {do: use, action: convert, refused: cannot convert}
  no-merger-with-a-minor-out-of-reach:
    position: {companies: {CS: {stations: [O7-0]}}}
    moves:
      - {do: use, action: merge, partner: CS, refused: nothing to choose}
  the-other-owner-may-refuse:
    moves:
      - {do: use, action: merge, partner: CS, expect: {deciding: CS}}
      - {do: choose, choice: false, expect: {CS.closed: false, BO.closed: false}}
  the-first-to-buy-a-second-share-presides:
    moves:
      - {do: use, action: merge, partner: CS}
      - {do: choose, choice: true}
      - {do: choose, choice: CPR, expect: {CPR: {price: 150, president: null, cash: 30, trains: [2, 3], next_token_cost: 40}}}
      - {do: pass, expect: {deciding: B}}
      - {do: pass, refused: may not pass}
      - {do: buy_share, company: CPR, expect: {CPR.president: B, B.percent(CPR): 20}}
      - {do: pass, expect: {deciding: B}}
      - {do: pass, expect: {deciding: C}}
  no-merger-that-could-find-no-president:
    position: {players: {A: {cash: 145}, B: {cash: 0}}}
    moves:
      - {do: use, action: merge, partner: CS, refused: nothing to choose}
  three-minors-keep-two-stations-and-all-their-loans:
    position:
      players: {A: {shares: {CV: 100}}}
      companies: {CV: {par: 50, trains: [2, 2], stations: [E17-0]}, BO: {trains: [2, 2]}}
      vars: {BO.loans: 2, CS.loans: 2, CV.loans: 2}
    moves:
      - {do: use, action: merge, partner: CS}
      - {do: choose, choice: true}
      - {do: choose, choice: CV}
      - {do: choose, choice: CPR, expect: {CPR: {price: 150, president: A, loans: 6}}}
      - {do: choose, choice: E13-0, expect: {CPR: {stations: [E15-0, E17-0], tokens_left: 1, next_token_cost: 40}}}
      - {skip_to: discard_train, do: discard_train, train: 2, expect: {CPR.trains: [2, 3, 2, 2]}}
  two-tokens-in-one-city-become-one:
    position: {players: {A: {shares: {CS: 100}}, B: {shares: {CS: 0}}}, companies: {BO: {stations: [E15-0]}}}
    moves:
      - {do: use, action: merge, partner: CS}
      - {do: choose, choice: CPR, expect: {CPR: {stations: [E15-0], tokens_left: 2, next_token_cost: 20}}}
  two-hexes-must-be-kept:
    position:
      tiles: {K13: [3, 3], K11: [8, 4], L10: [3, 0], L12: [X1, 0], M11: [9, 1], N10: [8, 5], O11: [7, 1], N12: [5, 3]}
      players: {A: {shares: {CV: 100}}}
      companies: {BO: {stations: [L12-1]}, CS: {stations: [L12-0]}, CV: {par: 50, stations: [N12-0]}}
    moves:
      - {do: use, action: merge, partner: CS}
      - {do: choose, choice: true}
      - {do: choose, choice: CV}
      - {do: choose, choice: CPR}
      - {do: choose, choice: N12-0, refused: not among the choices}
      - {do: choose, choice: L12-0, expect: {CPR.stations: [L12-1, N12-0]}}
  one-station-kept-leaves-the-second-token:
    position: &in_montreal
      tiles: {K13: [3, 3], K11: [8, 4], L10: [3, 0]}
      companies: {BO: {stations: [L12-0]}, CS: {stations: [L12-1]}}
    moves:
      - {do: use, action: merge, partner: CS}
      - {do: choose, choice: true}
      - {do: choose, choice: CPR, expect: {deciding: A}}
      - {do: choose, choice: L12-0, expect: {CPR: {tokens_left: 2, next_token_cost: 20}}}
  on-the-site-that-token-is-free:
    position: {<<: *in_montreal, on_site: true}
    moves:
      - {do: use, action: merge, partner: CS}
      - {do: choose, choice: CPR}
      - {do: choose, choice: L12-0, expect: {"token_cost(CPR, J12.cities[0])": 0}}
  a-group-has-a-largest-size:
    rules: {params: {most_in_merger: 2}}
    position: &third_minor
      players: {A: {shares: {CV: 100}}}
      companies: {CV: {par: 50, stations: [E17-0]}}
    moves:
      - {do: use, action: merge, partner: CS}
      - {do: choose, choice: true}
      - {do: choose, choice: CV, refused: not among the choices}
  one-owner-brings-only-so-many:
    rules: {params: {most_of_one_owner: 1}}
    position: *third_minor
    moves:
      - {do: use, action: merge, partner: CV, refused: partner}
