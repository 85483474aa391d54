format: 1
players: 3
position:
  start: turns
  phase: 3
  tiles: {B7: [4, 1], B9: [9, 1], B11: [9, 1], B13: [4, 1]}
  players: {A: {cash: 300, shares: {LN: 60}}, B: {shares: {Plant: 60}}}
  companies:
    LN: {par: 100, cash: 500, stations: [B5]}
    Plant: {par: 70, stations: [B15], trains: [2]}
cases:
  conversion:
    position: {vars: {LN.operated: true}}
    moves:
      - {do: choose, choice: true, expect: {LN.cash: 1000, A.percent(LN): 30}}

  no-conversion-in-a-first-turn:
    moves:
      - {do: choose, choice: true, refused: cannot make a choice now}

  no-conversion-in-phase-2:
    position: {phase: 2, vars: {LN.operated: true}}
    moves:
      - {do: choose, choice: true, refused: cannot make a choice now}

  no-conversion-after-a-tile:
    position: {vars: {LN.operated: true}}
    moves:
      - {do: choose, choice: false}
      - {do: lay_tile, hex: B3, tile: 9, rotation: 1}
      - {do: choose, choice: true, refused: cannot make a choice now}

  a-hotel-costs-by-distance-and-is-the-turns-token:
    position: {tiles: {B15: [15, 0]}, vars: {B7.hotel: Plant}}
    moves:
      - {skip_to: place_token, do: use, action: hotel, place: B7, refused: cannot have B7}
      - {do: use, action: hotel, place: B13, expect: {LN: {cash: 420, tokens_left: 2}}}
      - {do: place_token, city: B15, refused: cannot place a station now}

  the-terminal-may-follow-a-hotel:
    position: {players: {A: {cards: [TC]}}}
    moves:
      - {skip_to: place_token, do: use, action: hotel, place: B7}
      - {do: use, action: TC.station, city: B15-0, expect: {B15.tokens: [Plant, LN], LN.tokens_left: 2}}

  tr-serves-only-its-owners-companies:
    position: {players: {B: {cards: [TR]}}}
    moves:
      - {do: use, action: TR.lay, refused: cannot be used at this point}

  one-train-of-each-type:
    position: {depot: {2: 0}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 3}
      - {do: buy_train, train: 3, refused: has bought a 3-train}

  one-train-for-five-shares-in-phase-4:
    position: {depot: {2: 0, 3: 0}, companies: {LN: {trains: [3]}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 4, expect: {step: discard_train}}
      - {do: discard_train, train: 3}
      - {by: LN, do: buy_train, train: 3, refused: It is the turn of}

  the-ceiling-of-a-five-share-company:
    position: {tiles: {B3: [9, 1]}, companies: {LN: {price: 180, trains: [3]}}}
    rules: {modifiers: {rich: {value: run_bonus, add: 400}}}
    moves:
      - {skip_to: dividend, do: payout, expect: {LN.price: 200}}

  routes:
    position:
      phase: 6
      companies: {LN: {trains: [3E]}}
    moves:
      - {skip_to: run, do: run, routes: [{train: 3E, stops: [B5, B7]}], refused: at least two cities}
      - {do: run, routes: [{train: 3E, stops: [B5, B7, B13, B15]}], expect: {turn.revenue: 80}}

  not-both-cities-of-jacksonville:
    position:
      tiles: {C22: [8, 1], C20: [8, 2], B19: [3, 4], B21: [9, 1]}
      companies: {LN: {trains: [3], stations: [B23-0]}}
    moves:
      - {skip_to: run, do: run, routes: [{train: 3, stops: [B23-0, B19, B23-1]}], refused: count as one place}

  help-with-any-train:
    position: {pool: [2], depot: {2: 0}, companies: {LN: {cash: 0}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 3, expect: {A.cash: 100}}

  help-with-another-companys-train:
    position: {companies: {LN: {cash: 0}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 2, source: Plant, price: 100, expect: {A.cash: 200}}

  no-such-help-with-money-in-the-treasury:
    position: {companies: {LN: {cash: 1}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 2, source: Plant, price: 2, refused: only if the treasury is empty}
