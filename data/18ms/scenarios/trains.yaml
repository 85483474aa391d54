format: 1
players: 2
position:
  start: turns
  phase: 3
  rounds: {operating: 3}
  tiles: {B2: [4, 2]}
  players: {A: {cash: 300, shares: {IC: 60}}, B: {shares: {Fr: 60}}}
  companies: {IC: {par: 90, cash: 250, stations: [A1], trains: [3+]}, Fr: {par: 70, trains: [2+]}}
cases:
  an-assisted-purchase:
    position: {depot: {2+: 0, 3+: 0, 4+: 0}}
    moves:
      - {skip_to: dividend, do: payout}
      - {do: buy_train, train: 5, expect: {IC.cash: 0, A.cash: 30}}

  no-assistance-with-a-4+:
    position: {depot: {2+: 0, 3+: 0}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 4+, refused: cannot pay}

  no-assistance-below-half:
    position: {depot: {2+: 0, 3+: 0, 4+: 0}, companies: {IC: {cash: 249}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 5, refused: cannot pay}

  no-assistance-without-the-fee:
    position: {depot: {2+: 0, 3+: 0, 4+: 0}, players: {A: {cash: 269}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 5, refused: cannot pay}

  a-rusting-train-that-has-run:
    position: {rounds: {operating: 4}, companies: {IC: {trains: [2+]}, Fr: {cash: 100}}}
    moves:
      - {skip_to: operator == Fr and step == buy_train, do: buy_train, train: 2+, source: IC, price: 1, refused: rusts after this round}

  d-trains-wait-for-the-first-6:
    position: {depot: {2+: 0, 3+: 0, 4+: 0, 5: 0}, companies: {IC: {cash: 1500}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 2D, refused: No 2D-train is for sale}
      - {do: buy_train, train: 6, expect: {game.bank_trains: [6, 2D, 4D, 5D]}}
      - {do: buy_train, train: 5D, expect: {game.phase: D}}

  no-presidency-changes-in-an-emergency:
    position:
      players: {A: {cash: 0, shares: {IC: 60, Fr: 30}}, B: {shares: {Fr: 30}}}
      companies: {IC: {cash: 0, trains: []}}
    moves:
      - {skip_to: buy_train, do: sell_shares, company: Fr, shares: 1, refused: may change no presidency}
      - {do: bankrupt, refused: not short of money}
      - {do: sell_shares, company: IC, shares: 4, expect: {A.cash: 320}}

  a-loan:
    position:
      players: {A: {cash: 20, cards: [AGS], shares: {IC: 20}}, B: {shares: {Fr: 0}}}
      companies: {IC: {cash: 10, trains: [], floated: true}, Fr: {trains: []}}
      rounds: {operating: 9}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 2+}
      # The debt is 70 and the fee, less 20 in cash and the next round's income.
      - expect: {IC.cash: 0, A.cash: 0, A.debt: 85}
      - {skip_to: game.rounds(operating) == 11, expect: {A.cash: 0}}
