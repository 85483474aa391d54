format: 1
name: From the auction to a first dividend
text: Three players share out the private companies. Ann then founds a company, and runs it to its destination.
example: true
players: [Ann, Bo, Cy]
watch:
  Ann's cash: Ann.cash
  Treasury: ZDR.cash
  Share price: ZDR.price

moves:
  - {by: Ann, do: bid, card: KT, price: 25}
  - {by: Bo, do: bid, card: TA, price: 50}
  - {by: Cy, do: bid, card: HS, price: 75}
  - {by: Ann, do: bid, card: CW, price: 100}
  - {by: Bo, do: bid, card: YRF, price: 125}
  - text: Nobody bids ahead, so each player in turn buys the cheapest private company.
    do: bid
    card: FC
    price: 150
    expect: {Ann.cash: 675}

  - text: Ann founds a company. She sets its par, and buys the president's certificate.
    do: par
    company: ZDR
    price: 80
    expect: {Ann.cash: 515}
  - {by: Bo, do: buy_share, company: ZDR}
  - {by: Cy, do: buy_share, company: ZDR}
  - {by: Ann, do: buy_share, company: ZDR}
  - text: The players buy shares at par. The company floats, and the bank pays its capital.
    by: Bo
    do: buy_share
    company: ZDR
    expect: {Ann.cash: 435, ZDR.cash: 800}
  - text: All pass. The operating round starts with the private companies' income.
    skip_to: lay_tile
    expect: {Ann.cash: 460}

  - text: The company places its home station and lays a tile. With no train it earns nothing, so its price falls.
    do: lay_tile
    hex: G11
    tile: 57
    rotation: 0
    expect: {ZDR: {cash: 800, price: 75}}
  - text: It has no route, but must buy a train all the same.
    do: buy_train
    train: 2
    expect: {ZDR.cash: 720}
  - {skip_to: trading}
  - text: A train is exported. All pass in the next stock round, and the private companies pay again.
    skip_to: lay_tile
    expect: {Ann.cash: 485}

  - {do: lay_tile, hex: F12, tile: 3, rotation: 0}
  - text: The company builds to its destination. The run from its home earns a bonus.
    do: run
    expect: {turn.revenue: 70}
  - text: It pays out. The players earn on their shares, and the price rises.
    do: payout
    expect: {Ann.cash: 506, ZDR: {cash: 700, price: 80}}
