format: 1
players: 2
moves:
  - {do: bid, card: KT, price: 25, expect: {A.cash: 1175, A.cert_limit: 20}}
  - {do: pass}
  - text: When all pass, the private companies pay and a train is exported.
    do: pass
    expect: {A.cash: 1180, game.next_train.left: 6}
