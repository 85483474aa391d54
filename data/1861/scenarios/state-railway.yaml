format: 1
players: [A, B, C]
position:
  start: operating
  phase: 4
  players: {A: {cash: 0, shares: {NW: 60}}}
  companies:
    NW: {par: 100, cash: 0, trains: [4], stations: [P8-0], operated: true}
    RSR: {floated: true}
cases:
  it-takes-its-home-and-borrows-for-a-train:
    moves:
      - {skip_to: game.rounds(operating) == 2, expect: {RSR: {stations: [E1-1], trains: [4], loans: 8, cash: 10}}}
  it-waits-for-phase-4:
    position: {phase: 3, companies: {NW: {trains: [3]}}}
    moves:
      - {skip_to: game.rounds(operating) == 2, expect: {RSR: {stations: [], trains: []}}}
  it-buys-for-as-long-as-it-has-the-cash:
    position: {depot: {4: 2}, companies: {RSR: {cash: 1300}}}
    moves:
      - {skip_to: game.rounds(operating) == 2, expect: {RSR: {trains: [4, 4, 5], cash: 50}, game.phase: 5}}
  the-priority-player-runs-it-and-it-keeps-the-revenue:
    position: {priority: B, companies: {RSR: {trains: [4]}}}
    moves:
      - {skip_to: operator == RSR, expect: {step: run}}
      - {do: run, by: B, expect: {RSR.cash: 90}}
  nobody-buys-its-trains:
    position: {companies: {NW: {cash: 400}, RSR: {trains: [3]}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 3, source: RSR, price: 100, refused: does not sell}
  it-inherits-cash-trains-and-private-companies:
    position:
      start: turns
      players: {B: {cash: 0, shares: {SPW: 100}}}
      companies: {SPW: {par: 100, cell: [4, 5], cash: 7, trains: [3], cards: [TSR], stations: [E1-0]}}
      vars: {SPW.loans: 2, SPW.old_loans: 2}
    rules: {values: {running_trains: "[]"}}
    moves:
      # One cell for no dividend, one for nationalization and one for each loan: from 100 to 65.
      - skip_to: operator == NW
        expect: {B.cash: 130, RSR: {cash: 7, trains: [3], cards: [TSR], stations: [E1-0]}, "E1.cities[1].open_to(NW)": true}
  phase-8-in-the-first-round-makes-that-set-the-last:
    position: &before_phase_8
      phase: 7
      depot: {7: 0}
      rounds: {stock: 1}
      companies: {NW: {cash: 1000, trains: [5]}, RSR: {trains: [5]}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 8}
      - {skip_to: ending != None, expect: {ending: final_phase, game.rounds(stock): 1, game.rounds(operating): 3}}
  in-the-second-one-more-set-follows:
    position: *before_phase_8
    moves:
      - {skip_to: game.rounds(operating) == 2 and step == buy_train, do: buy_train, train: 8}
      - {skip_to: ending != None, expect: {ending: final_phase, game.rounds(stock): 2, game.rounds(operating): 5}}
