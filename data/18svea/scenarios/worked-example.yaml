format: 1
name: The first rounds of a game
text: Two players play from the deal to the end of the first operating round. We follow A and A's company, Stockholm.
example: true
players: [A, B]
watch:
  A's cash: A.cash
  Stockholm's treasury: stockholm.cash
  Stockholm's trains: stockholm.trains
  A's initiative: initiative(A)
  B's initiative: initiative(B)

moves:
  - draw: [raising_funds, infrastructure_push, ferry_contract]
  - text:
      heading: Three cards each
      why: Each player adds up the initiative of their cards. The other cards stay aside until the auction.
    draw: [central_station, political_influence, tax_haven]
    expect: {A.cash: 120, initiative(A): 34.5, initiative(B): 36.5, deciding: B}

  - {by: A, do: par, company: stockholm, price: 40, refused: turn of B}
  - text:
      heading: Who goes first
      why: In most 18xx games the order depends on who passed when. Here the cards decide it, and B's are higher. Nobody has any shares yet, so nobody pays tax.
    by: B
    do: par
    company: goteborg
    price: 35
    expect: {A.cash: 120, initiative(A): 34.5, goteborg: {cash: 35, price: 35, president: B}}
  - text:
      heading: Founding Stockholm
      why: A picks the highest par price, which brings the treasury the most. One share is enough to start a company.
    by: A
    do: par
    company: stockholm
    price: 40
    skip_to: deciding == A
    expect: {A.cash: 80, stockholm.cash: 40, initiative(A): 34.5}
  - {by: B, do: buy_share, company: goteborg}
  - text:
      heading: A second share
      why: Each puts more money into their own company, which will soon need it for a train.
    by: A
    do: buy_share
    company: stockholm
    expect: {A.cash: 40, stockholm.cash: 80, initiative(A): 34.5}
  - {by: B, do: pass}
  - text:
      heading: A foot in Göteborg
      why: A third Stockholm share would be taxed in every stock round, and one of Göteborg is not. After this A can afford nothing more.
    by: A
    do: buy_share
    company: goteborg
    expect: {A.cash: 5, stockholm.cash: 80, initiative(A): 34.5}
  - {by: B, do: pass}
  - text:
      heading: The round ends, and the cards pay
      why: No company is sold out, so no price moves. Raising Funds pays no income, but A's other two cards do.
    by: A
    do: pass
    expect:
      {A.cash: 15, stockholm.cash: 80, initiative(A): 34.5, stockholm.price: 40, goteborg.price: 35, operator: stockholm}

  - text:
      heading: Money from a card
      why: The card had no income to lose, so using it costs A only initiative.
    do: use
    action: raising_funds.collect
    expect: {A.cash: 15, stockholm.cash: 105, initiative(A): 26.5}
  - text:
      heading: A train before track
      why: In this game a company buys trains before it builds. Had the treasury been short, Stockholm would have sold its own shares first, and then A would have paid the rest.
    skip_to: buy_train
    do: buy_train
    train: 2
    expect: {A.cash: 15, stockholm.cash: 60, initiative(A): 26.5}
  - text:
      heading: A tile at home
      why: The train needs track, and a route starts from the company's station.
    skip_to: lay_tile
    do: lay_tile
    hex: B11
    tile: S4
    rotation: 0
    expect: {A.cash: 15, stockholm.cash: 55, initiative(A): 26.5}
  - {do: use, action: ferry_contract.assign}
  - {do: use, action: infrastructure_push.push}
  - text:
      heading: An extra tile, over water
      why: One card allows the second tile, and the other more than repays the water. The ferry goes on paying, whoever builds.
    do: lay_tile
    hex: C10
    tile: 8
    rotation: 3
    expect: {A.cash: 15, stockholm.cash: 65, initiative(A): 13}
  - text:
      heading: No second station
      story: Stockholm places no second station.
      why: Its track reaches no other city yet, and A would rather save for a 3-train. A station also raises its city's value for all the other companies.
    skip_to: run
    expect: {A.cash: 15, stockholm.cash: 65, initiative(A): 13, stockholm.tokens_left: 1}
  - text:
      heading: The train runs
      why: A 2-train makes two stops. The station adds to the value of Stockholm, and the other stop is a blue off-board.
    do: run
    routes: [{train: 2, stops: [B11, D11]}]
    expect:
      turn.revenue: 20
      "[stop_value(stockholm, s, 2) for s in turn.routes[0].stops]": [10, 10]
      station_bonus(B11.cities[0]): 5
      A.cash: 15
      stockholm.cash: 65
      initiative(A): 13
  - text:
      heading: Paying out
      why: A holds two shares, and the three unsold ones pay the company. The payout is less than twice the price, so the price moves only one cell.
    do: payout
    expect: {A.cash: 23, stockholm.cash: 77, initiative(A): 13, stockholm.price: 45}

  - {skip_to: buy_train, by: goteborg, do: buy_train, train: 2}
  - {skip_to: lay_tile, do: lay_tile, hex: D3, tile: S5, rotation: 2}
  - {skip_to: run, do: run, expect: {turn.revenue: 20}}
  - text:
      heading: Göteborg pays out too
      why: Göteborg takes the same steps, and A earns on one share of it.
    do: payout
    expect: {A.cash: 27, stockholm.cash: 77, initiative(A): 13, initiative(B): 36.5, game.round: stock, deciding: B}
  - text:
      heading: What the cards cost
      story: Stockholm has gained much from the cards, but A has fallen far behind in initiative, so B will choose first again.
      why: The flipped cards also pay no more income. At the auction all cards come back, and initiative is shared out anew.
