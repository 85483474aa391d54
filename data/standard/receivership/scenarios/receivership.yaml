format: 1
text: Played on 1889. A cannot pay for the 5-train that KO must have.
players: [A, B, C]
position:
  start: turns
  phase: 5
  tiles: {J5: [57, 1]}
  players: {A: {cash: 10, shares: {KO: 20}}, B: {cash: 200, shares: {KO: 10}}}
  companies: {KO: {par: 100, cash: 0, pool: 50, stations: [K4]}}
cases:
  the-game-goes-on-and-another-player-takes-over:
    moves:
      - {skip_to: buy_train, do: bankrupt, expect: {ending: None, in_receivership(KO): true, KO.cash: 190, step: trading}}
      - {do: buy_share, company: KO, source: pool, expect: {KO.president: B, pool.percent(KO): 60}}
  a-receiver-buys-a-train-with-the-bankrupts-money:
    position: {companies: {KO: {cash: 300}}}
    moves:
      - {skip_to: buy_train, do: bankrupt, expect: {KO: {cash: 40, trains: [5]}}}
  the-last-player-ends-the-game:
    players: [A, B]
    moves:
      - {skip_to: buy_train, do: bankrupt, expect: {ending: bankrupt}}
