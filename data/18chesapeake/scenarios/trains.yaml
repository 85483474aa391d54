format: 1
players: 3
position:
  start: turns
  phase: 3
  rounds: {stock: 2}
  depot: {3: 0}
  players: {A: {shares: {LV: 60}}, B: {shares: {PRR: 60}}}
  companies: {LV: {par: 95, cash: 100, trains: [2, 3]}, PRR: {par: 70}}
cases:
  an-export-rusts-like-a-purchase:
    moves:
      - {skip_to: game.rounds(operating) == 2, expect: {game.phase: 3}}
      - {skip_to: trading, expect: {game.phase: 4, LV.trains: [3]}}
  discards-open-the-stock-round:
    position: {companies: {PRR: {trains: [3, 3, 3, 3]}}}
    moves:
      - {skip_to: game.round == stock, by: PRR, do: discard_train, train: 3, expect: {pool.trains: [3], step: trading}}
  no-5-is-exported:
    position: {phase: 4, depot: {4: 0}, companies: {LV: {trains: [3]}}}
    moves:
      - {skip_to: trading, expect: {game.phase: 4, game.next_train: 5}}
  a-second-hand-train-rusts-nothing:
    text: The 2 could not be here in a real game. It shows that nothing rusts a second time.
    position: {phase: 4, companies: {PRR: {trains: [4]}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 4, source: PRR, price: 1, expect: {LV.trains: [2, 3, 4]}}
  an-emergency-sale:
    text: Shares may go one at a time, and another company may change its president.
    position:
      tiles: {J2: [57, 0]}
      players: {A: {cash: 70, shares: {SRR: 30}}, B: {shares: {SRR: 30}}}
      companies: {LV: {trains: []}, SRR: {par: 70}}
    moves:
      - {skip_to: buy_train, do: sell_shares, company: SRR, shares: 1, expect: {SRR.president: B}}
      - {do: sell_shares, company: SRR, shares: 1, expect: {A.cash: 205}}
      - {do: buy_train, train: 4, expect: {A.cash: 5}}
  vanderbilt-closes-with-a-train:
    position: {players: {A: {cards: [CV]}}, vars: {CV.founds: LV}, companies: {LV: {cash: 300}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 4, expect: {CV.owner: removed}}
