format: 1
name: The first rounds of a game
text: Two players, A and B, found Stockholm and Göteborg and run them once.
example: true
players: [A, B]
watch:
  A's cash: A.cash
  Stockholm's treasury: stockholm.cash
  A's initiative: initiative(A)

moves:
  - draw: [raising_funds, infrastructure_push, ferry_contract]
  - text: The cards are dealt. A has Raising Funds, Infrastructure Push and Ferry Contract.
    draw: [central_station, political_influence, tax_haven]
    expect: {A.cash: 120, initiative(A): 34.5, initiative(B): 36.5, deciding: B}

  - {by: A, do: par, company: stockholm, price: 40, refused: turn of B}
  - text: B has the higher initiative, goes first and founds Göteborg.
    by: B
    do: par
    company: goteborg
    price: 35
    expect: {A.cash: 120, initiative(A): 34.5, goteborg: {cash: 35, price: 35, president: B}}
  - text: A founds Stockholm. The price of the CEO share goes into its treasury.
    by: A
    do: par
    company: stockholm
    price: 40
    skip_to: deciding == A
    expect: {A.cash: 80, stockholm.cash: 40, initiative(A): 34.5}
  - {by: B, do: buy_share, company: goteborg}
  - text: Each buys a second share of their own company.
    by: A
    do: buy_share
    company: stockholm
    expect: {A.cash: 40, stockholm.cash: 80, initiative(A): 34.5}
  - {by: B, do: pass}
  - text: B passes, and A buys a share of Göteborg.
    by: A
    do: buy_share
    company: goteborg
    expect: {A.cash: 5, stockholm.cash: 80, initiative(A): 34.5}
  - {by: B, do: pass}
  - text: Both pass, and no price moves. The first operating round starts with the cards' income, and Stockholm is first.
    by: A
    do: pass
    expect:
      {A.cash: 15, stockholm.cash: 80, initiative(A): 34.5, stockholm.price: 40, goteborg.price: 35, operator: stockholm}

  - text: A flips Raising Funds for Stockholm.
    do: use
    action: raising_funds.collect
    expect: {A.cash: 15, stockholm.cash: 105, initiative(A): 26.5}
  - text: Stockholm sells no shares, and buys a 2-train.
    skip_to: buy_train
    do: buy_train
    train: 2
    expect: {A.cash: 15, stockholm.cash: 60, initiative(A): 26.5}
  - text: It lays a yellow city tile at home.
    skip_to: lay_tile
    do: lay_tile
    hex: B11
    tile: S4
    rotation: 0
    expect: {A.cash: 15, stockholm.cash: 55, initiative(A): 26.5}
  - {do: use, action: ferry_contract.assign}
  - {do: use, action: infrastructure_push.push}
  - text: It takes Ferry Contract and Infrastructure Push, and lays a second tile, over water. It pays for that and earns the fare.
    do: lay_tile
    hex: C10
    tile: 8
    rotation: 3
    expect: {A.cash: 15, stockholm.cash: 65, initiative(A): 13}
  - text: It places no second station.
    skip_to: run
    expect: {A.cash: 15, stockholm.cash: 65, initiative(A): 13, stockholm.tokens_left: 1}
  - text: The train runs from Stockholm, with its station bonus, to a blue off-board.
    do: run
    routes: [{train: 2, stops: [B11, D11]}]
    expect:
      turn.revenue: 20
      "[stop_value(stockholm, s, 2) for s in turn.routes[0].stops]": [10, 10]
      station_bonus(B11.cities[0]): 5
      A.cash: 15
      stockholm.cash: 65
      initiative(A): 13
  - text: Stockholm pays out. Its three unsold shares pay the treasury, and its price moves one cell right.
    do: payout
    expect: {A.cash: 23, stockholm.cash: 77, initiative(A): 13, stockholm.price: 45}

  - {skip_to: buy_train, by: goteborg, do: buy_train, train: 2}
  - {skip_to: lay_tile, do: lay_tile, hex: D3, tile: S5, rotation: 2}
  - {skip_to: run, do: run, expect: {turn.revenue: 20}}
  - text: Göteborg earns as much and pays out. B still has the higher initiative, and leads the next stock round.
    do: payout
    expect: {A.cash: 27, stockholm.cash: 77, initiative(A): 13, initiative(B): 36.5, game.round: stock, deciding: B}
