format: 1
players: 3
position:
  start: turns
  phase: 3
  players: {A: {cash: 0, shares: {CPR: 60}}}
  companies: {CPR: {par: 100, cash: 0, trains: [2], stations: [E15-0]}}
  # Barrie, Guelph, Hamilton and Toronto, in a line.
  tiles: {E13: [57, 0], E15: [57, 0], E17: [201, 3]}
cases:
  a-2-train-visits-two-cities:
    moves:
      - {skip_to: run, do: run, routes: [{train: 2, stops: [E13-0, E15-0, E17-0]}], refused: at most 2}
      - {do: run, expect: {turn.revenue: 50}}
  towns-are-paid-only-to-make-up-the-number:
    position: &through_belleville
      tiles: {G15: [57, 1], H14: [58, 5], I15: [5, 2]}
      companies: {CPR: {trains: [2], stations: [G15-0]}}
    moves:
      - {skip_to: run, do: run, routes: [{train: 2, stops: [G15-0, H14-0, I15-0]}], expect: {turn.revenue: 40}}
  a-3-train-has-a-stop-to-spare:
    position:
      <<: *through_belleville
      companies: {CPR: {trains: [3], stations: [G15-0]}}
    moves:
      - {skip_to: run, do: run, routes: [{train: 3, stops: [G15-0, H14-0, I15-0]}], expect: {turn.revenue: 50}}
  one-stop-in-montreal:
    position:
      tiles: {K13: [3, 3], K11: [8, 4], L10: [3, 0]}
      companies: {CPR: {trains: [3], stations: [L12-0]}}
    moves:
      - {skip_to: run, do: run, routes: [{train: 3, stops: [L12-0, K13-0, L10-0, L12-1]}], refused: Montreal}
  timmins-with-toronto-earns-a-bonus:
    position: &to_timmins
      tiles: {E3: [8, 0], E5: [9, 0], E7: [9, 0], E9: [9, 0], E11: [8, 3], F12: [8, 0], F14: [9, 0], F16: [120, 0]}
      companies: {CPR: {trains: [2], stations: [F16-1]}}
    moves:
      - {skip_to: run, do: run, expect: {turn.revenue: 140}}
  a-2+2-doubles-that-bonus:
    position:
      <<: *to_timmins
      phase: 8
      companies: {CPR: {trains: [2+2], stations: [F16-1]}}
    moves:
      - {skip_to: run, do: run, expect: {turn.revenue: 280}}
  a-private-companys-bonus-is-not-doubled:
    position:
      phase: 8
      tiles: {E17: [202, 3]}
      companies: {CPR: {trains: [2+2], cards: [NFB], stations: [E17-0]}}
    moves:
      - {skip_to: run, do: run, expect: {turn.revenue: 190}}
  a-5+5E-is-paid-for-its-five-best-stops:
    position:
      phase: 8
      tiles: {F16: [124, 1], G15: [57, 1], H14: [58, 5], I15: [5, 2]}
      companies: {CPR: {trains: [5+5E]}}
    moves:
      - {skip_to: run, do: run, expect: {turn.revenue: 380}}
  half-is-kept-rounded-down:
    moves:
      - {skip_to: run, do: run}
      - {do: payout, amount: 30, expect: {A.cash: 18, CPR: {cash: 32, price: 100}}}
  a-payout-of-the-price-moves-it-right:
    position: {companies: {CPR: {price: 50}}}
    moves:
      - {skip_to: run, do: run}
      - {do: payout, expect: {CPR.price: 55}}
  a-minor-splits-and-rises:
    position: &minor
      players: {B: {cash: 0, shares: {BO: 100}}}
      companies: {BO: {par: 135, cash: 0, trains: [2], stations: [E13-0]}}
    moves:
      - {skip_to: run, do: run, expect: {B.cash: 20, BO: {cash: 20, price: 150}}}
  a-minor-stops-at-165:
    position:
      <<: *minor
      companies: {BO: {par: 135, price: 165, cash: 0, trains: [2], stations: [E13-0]}}
    moves:
      - {skip_to: run, do: run, expect: {BO.price: 165}}
