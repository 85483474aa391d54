format: 1
name: From the auction to a first dividend
text: Three players share out the private companies. Ann then founds a company, and takes it through two operating rounds.
example: true
players: [Ann, Bo, Cy]
watch:
  Ann's cash: Ann.cash
  Treasury: AS.cash
  Share price: AS.price

moves:
  - {by: Ann, do: bid, card: P1, price: 20}
  - {by: Bo, do: bid, card: P2, price: 40}
  - {by: Cy, do: bid, card: P3, price: 70}
  - {by: Ann, do: bid, card: P4, price: 110}
  - {by: Bo, do: bid, card: P5, price: 160}
  - {by: Bo, do: par, company: HIS, price: 90}
  - {by: Cy, do: bid, card: P6, price: 200}
  - text: Each player in turn buys the cheapest private company. The last two carry presidencies, and their buyers set the pars.
    do: par
    company: NFL
    price: 67
    expect: {Ann.cash: 670}

  - text: Ann founds a company. She sets its par, and buys the president's certificate.
    do: par
    company: AS
    price: 82
    expect: {Ann.cash: 506}
  - {by: Bo, do: buy_share, company: AS}
  - {by: Cy, do: buy_share, company: AS}
  - {by: Ann, do: buy_share, company: AS}
  - text: The players buy shares at par until the company floats, and the bank pays its capital.
    by: Bo
    do: buy_share
    company: AS
    expect: {Ann.cash: 424, AS.cash: 820}
  - text: All pass. The operating round starts with the private companies' income.
    skip_to: lay_tile
    expect: {Ann.cash: 434}

  - text: The company places its home station and lays a tile. With no train it earns nothing, so its price falls.
    do: lay_tile
    hex: E16
    tile: 57
    rotation: 1
    expect: {AS: {cash: 820, price: 76}}
  - text: It buys a 2-train.
    do: buy_train
    train: 2
    expect: {AS.cash: 740}
  - {skip_to: trading}
  - text: All pass in the next stock round, and the private companies pay again.
    skip_to: lay_tile
    expect: {Ann.cash: 444}

  - {do: lay_tile, hex: E18, tile: 4, rotation: 1}
  - text: The company lays a second tile, and runs its train.
    do: run
    expect: {turn.revenue: 30}
  - text: It pays out. The players earn on their shares, and the price rises.
    do: payout
    expect: {Ann.cash: 453, AS: {cash: 740, price: 82}}
