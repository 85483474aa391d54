format: 1
text: Played on 1889, with 3-trains that become obsolete in place of rusting.
players: 3
rules:
  remove: [trains.3.rusts_on]
  trains: {3: {use: {obsolete_on: 6}}}
position:
  start: turns
  phase: 5
  depot: {5: 0}
  pool: [3]
  players: {A: {shares: {TR: 50}}, B: {shares: {IR: 50}}}
  companies: {TR: {par: 100, cash: 1500, trains: [3]}, IR: {par: 90, cash: 100, trains: [3, 3]}}
cases:
  on-a-train:
    moves: &life
      - {skip_to: buy_train, expect: {obsolete(3): false}}
      - {do: buy_train, train: 6, expect: {obsolete(3): true, TR.trains: [3, 6], pool.trains: []}}
      - {do: buy_train, train: 3, source: IR, price: 10, refused: obsolete}
      # The limit is two, and the 3-train no longer counts.
      - {do: buy_train, train: 6, expect: {TR.trains: [3, 6, 6], operator: IR, IR.trains: [3, 3]}}
      - {skip_to: buy_train, expect: {IR.trains: [], TR.trains: [3, 6, 6]}}
      - {skip_to: operator == TR}
      - {skip_to: operator == IR, expect: {TR.trains: [6, 6]}}
  from-a-phase:
    rules:
      remove: [trains.3.rusts_on]
      trains: {3: {use: {obsolete_from: 6}}}
    moves: *life
  one-that-is-given-up-leaves-the-game:
    position: {phase: 6, pool: [], depot: {6: 1}}
    rules:
      remove: [trains.3.rusts_on]
      trains: {3: {use: {obsolete_from: 6}}}
      actions:
        give_up: {do: [{give: {item: "actor.trains[0]", from: actor, to: pool}}]}
    moves:
      - {do: use, action: give_up, expect: {TR.trains: [], pool.trains: []}}
