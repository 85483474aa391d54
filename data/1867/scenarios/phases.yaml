format: 1
players: 3
position:
  start: operating
  players: {A: {cash: 0, shares: {CPR: 60}}, B: {cash: 0, shares: {GTR: 20}}, C: {cash: 0, shares: {BO: 100}}}
  companies:
    CPR: {par: 100, cash: 1000, trains: [], stations: [D8-0], operated: true}
    GTR: {par: 80, cash: 0, trains: [2], stations: [F8-0], operated: true}
    BO: {par: 60, cash: 0, trains: [2], stations: [E13-0], operated: true}
cases:
  phase-3-lifts-the-markers:
    position: {neutral: [D2-0, L12-2], depot: {2: 0}}
    moves:
      - {skip_to: operator == CPR and step == buy_train, do: buy_train, train: 3}
      - expect: {"D2.cities[0].free_slots": 1, "L12.cities[2].free_slots": 1}
  phase-4-checks-companies-without-a-train:
    position: &before_phase_4 {phase: 3, depot: {3: 0}}
    moves:
      - {skip_to: operator == CPR and step == buy_train, do: buy_train, train: 4}
      - {expect: {BO.closed: true, C.cash: 100, deciding: GTR}}
      - {do: choose, choice: true, expect: {GTR.parred: false, B.cash: 140, CN.stations: [F8-0, E13-0], deciding: CPR}}
  a-major-may-carry-on:
    position: *before_phase_4
    moves:
      - {skip_to: operator == CPR and step == buy_train, do: buy_train, train: 4}
      - {do: choose, choice: false, expect: {GTR.parred: true, deciding: CPR}}
  a-minor-keeps-one-train-from-phase-4:
    position: {phase: 3, depot: {3: 0}, companies: {BO: {trains: [3, 3]}, GTR: {trains: [3]}}}
    moves:
      - {skip_to: operator == CPR and step == buy_train, do: buy_train, train: 4, expect: {deciding: BO}}
      - {do: discard_train, train: 3, expect: {pool.trains: [3]}}
  phase-5-removes-the-unstarted-minors:
    position: {phase: 4, depot: {4: 0}, companies: {BO: {trains: [3]}, GTR: {trains: [3]}}, players: {C: {cash: 200, cards: [MB]}}}
    moves:
      - {skip_to: operator == CPR and step == buy_train, do: buy_train, train: 5}
      - expect: {CS.closed: true, BBG.closed: true, BO.closed: false, MB.owner: C}
      - {skip_to: deciding == C and step == trading, do: use, action: start_auction, company: CS, bid: 100, refused: nothing to choose}
  phase-6-buys-the-private-companies-out:
    position: {phase: 5, depot: {5: 0}, companies: {BO: {trains: [4]}, GTR: {trains: [4], cards: [QB]}}, players: {C: {cards: [MB]}}}
    moves:
      - {skip_to: operator == CPR and step == buy_train, do: buy_train, train: 6}
      - expect: {CN.cards: [MB, QB], C.cash: 80, GTR.cash: 100}
  phase-8-nationalizes-even-the-minor-that-starts-it:
    position: {phase: 7, depot: {7: 0}, companies: {BO: {trains: [], cash: 1000}, GTR: {trains: [4]}, CPR: {trains: [5]}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 8, expect: {BO.closed: true, deciding: GTR}}
      - {do: choose, choice: false, expect: {operator: CPR}}
  an-export-starts-a-phase:
    position: {start: export, phase: 5, depot: {5: 0}, companies: {BO: {trains: [4]}, GTR: {trains: [3]}, CPR: {trains: [5]}}}
    moves:
      - {expect: {game.phase: 6, deciding: GTR}}
      - {do: choose, choice: true, expect: {GTR.parred: false}}
  on-the-site-its-choices-open-the-next-round:
    position:
      start: export
      on_site: true
      phase: 7
      depot: {7: 0}
      companies: {BO: {trains: [5]}, GTR: {trains: [4]}, CPR: {trains: [5]}}
    moves:
      - {expect: {game.phase: 8, BO.closed: true, game.round: operating, deciding: GTR}}
      - {do: choose, choice: true, expect: {GTR.parred: false, deciding: CPR}}
  the-last-national-token-is-kept-for-montreal:
    position:
      start: turns
      phase: 4
      tiles: {E15: [14, 0]}
      companies:
        CN: {stations: [C17-0, D16-0, E17-0, G15-0, I15-0, J12-0]}
        BO: {trains: [3]}
        CPR: {cash: 0, stations: [D8-0, E15-0, L12-0]}
    moves:
      - skip_to: operator == GTR
        expect: {L12.tokens: [CN], E15.tokens: [CN], D8.tokens: [], CN.tokens_left: 0}
  a-nationalized-major-starts-again:
    position: {phase: 4, companies: {BO: {trains: [3]}, GTR: {trains: [3]}, CPR: {cash: 0}}}
    moves:
      - {skip_to: trading, do: par, company: CPR, price: 70}
      - {do: choose, choice: O7-0, expect: {CPR: {cash: 140, has_operated: false, next_token_cost: 20}}}
