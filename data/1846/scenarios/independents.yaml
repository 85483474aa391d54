format: 1
players: [A, B, C]
position:
  start: turns
  tiles: {B16: [6, 4]}
  vars: {game.first_round_over: true}
  players: {A: {cash: 0, shares: {GT: 30}}, B: {cash: 0, cards: [michigan_southern], shares: {MS: 100}}}
  companies:
    GT: {par: 100, cash: 600, stations: [B16]}
    MS: {floated: true, cash: 0, stations: [C15], trains: [2]}
cases:
  its-train-does-not-run-for-its-buyer:
    moves:
      - {do: run, expect: {B.cash: 30, MS.cash: 30, operator: GT}}
      - {do: use, action: buy_private, card: michigan_southern, price: 61, refused: from 1 to 60}
      - {do: use, action: buy_private, card: michigan_southern, price: 60}
      - {expect: {GT: {cash: 570, trains: [2], tokens_left: 2}, C15.tokens: [GT], MS.closed: true}}
      - {do: pass, expect: {step: buy_train, turn.revenue: 0}}
  no-purchase-at-the-train-limit:
    position: {companies: {GT: {trains: [2, 2, 2, 2]}}}
    moves:
      - {skip_to: operator == GT, do: use, action: buy_private, card: michigan_southern, price: 1, refused: cannot have}
  its-train-is-not-for-sale:
    moves:
      - {skip_to: buy_train, do: buy_train, train: 2, source: MS, price: 1, refused: neither buys nor sells}
  phase-iii-closes-it:
    position: {phase: II, depot: {4: 0}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 4of6, expect: {game.phase: III, MS.closed: true, C15.tokens: []}}
  its-buyer-runs-only-its-own-train:
    position: {companies: {GT: {trains: [2]}}}
    moves:
      - {skip_to: operator == GT, do: use, action: buy_private, card: michigan_southern, price: 60}
      - {skip_to: run, do: run, routes: [{train: 2, stops: [B16, B18]}, {train: 2, stops: [B16, C15]}], refused: train}
  its-station-goes-if-the-buyer-is-there:
    position: {companies: {GT: {stations: [B16, C15]}}}
    moves:
      - {skip_to: operator == GT, do: use, action: buy_private, card: michigan_southern, price: 1}
      - {expect: {C15.tokens: [GT], GT.tokens_left: 1}}
