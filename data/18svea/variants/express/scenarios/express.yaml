format: 1
players: [A, B]
position:
  start: or4
  phase: 4
  tiles: {B11: [S4, 0], C10: [8, 3]}
  players: {A: {cash: 0, shares: {stockholm: 40}, cards: [mail_contract]}}
  companies: {stockholm: {price: 40, cash: 140, stations: [B11]}}

cases:
  train:
    text: The 2E is sold after the last 4-train, and earns twice what a 2-train would.
    position: {depot: {4: 0}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 2E, expect: {stockholm.cash: 10, game.phase: 4}}
      - skip_to: run
        do: run
        expect:
          count(turn.routes[0].stops): 2
          turn.revenue: 2 * sum(stop_value(stockholm, s, 2) for s in turn.routes[0].stops)

  not-before-the-4s:
    moves:
      - {skip_to: buy_train, do: buy_train, train: 2E, refused: 2E}

  card:
    text: The mail is paid into the treasury, whatever becomes of the revenue.
    position: {companies: {stockholm: {trains: [4]}}}
    moves:
      - expect: {A.cash: 5, initiative(A): 9.5}
      - {do: use, action: mail_contract.assign, expect: {initiative(A): 3.5}}
      - {skip_to: run, do: run, expect: {stockholm.cash: 145}}

  card-not-assigned:
    position: {companies: {stockholm: {trains: [4]}}}
    moves:
      - {skip_to: run, do: run, expect: {stockholm.cash: 140}}
