format: 1
players: [A, B, C]
position: {start: stock}
cases:
  the-first-minor-is-N:
    moves:
      - {do: use, action: start_auction, company: RO, bid: 100, refused: company}
      - {do: use, action: start_auction, company: N, bid: 100, expect: {N.stations: [H8-1], deciding: B}}
      - {do: pass}
      - {do: pass}
      - {do: use, action: start_auction, company: RO, bid: 100}
  a-major-needs-an-empty-unreserved-city-on-an-isolated-hex:
    position: {phase: 4}
    moves:
      - {do: par, company: NW, price: 70}
      - {do: choose, choice: E9-0, refused: not among the choices}
      - {do: choose, choice: P8-0, expect: {NW.stations: [P8-0]}}
  with-none-it-cannot-start:
    position: {phase: 4, companies: {RSR: {stations: [D14-0, F18-0, K7-0, L12-0, M19-0, M7-0, P2-0, P8-0]}}}
    moves:
      - {do: par, company: NW, price: 70, refused: no city for the home}
  some-hexes-are-closed-in-phase-2:
    position:
      start: turns
      players: {A: {shares: {MNN: 100}}}
      companies: {MNN: {par: 50, stations: [H8-2]}}
      tiles: {I7: [8, 1]}
      on_site: true  # where the step waits, although no tile can be laid
    moves:
      - {do: lay_tile, hex: I5, tile: 4, rotation: 0, refused: closed until phase 3}
  one-stop-in-moscow:
    position:
      start: turns
      phase: 3
      tiles: {H10: [3, 3], I9: [8, 1], I7: [7, 0]}
      players: {A: {shares: {NW: 20}}}
      companies: {NW: {par: 100, trains: [3], stations: [H8-0]}}
    moves:
      - {skip_to: run, do: run, routes: [{train: 3, stops: [H8-0, H10-0, H8-2]}], refused: Moscow}
  two-bonuses-on-moscow-add-up:
    position:
      start: turns
      players: {A: {cash: 0, shares: {N: 100}}}
      companies: {N: {par: 50, cash: 0, trains: [2], cards: [MYR, MRR], stations: [H8-1]}}
    moves:
      - {skip_to: run, do: run, expect: {A.cash: 50}}
  no-train-is-traded-in:
    position:
      start: turns
      phase: 8
      players: {A: {shares: {NW: 20}}}
      companies: {NW: {par: 100, cash: 2000, trains: [5], stations: [P8-0]}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 8, trade_in: 5, refused: cannot trade in}
