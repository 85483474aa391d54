format: 1
name: From the auction to a first dividend
text: Three players share out the private companies. Ann then founds a company, and takes it through two operating rounds.
example: true
players: [Ann, Bo, Cy]
watch:
  Ann's cash: Ann.cash
  Treasury: IR.cash
  Share price: IR.price

moves:
  - {by: Ann, do: bid, card: TER, price: 20}
  - {by: Bo, do: bid, card: MF, price: 30}
  - {by: Cy, do: bid, card: ER, price: 40}
  - {by: Ann, do: bid, card: SMR, price: 50}
  - {by: Bo, do: bid, card: DR, price: 60}
  - text: Nobody bids ahead, so each player in turn buys the cheapest private company.
    do: bid
    card: SIR
    price: 80
    expect: {Ann.cash: 350}

  - text: Ann founds a company. She sets its par, and buys the president's certificate.
    do: par
    company: IR
    price: 70
    expect: {Ann.cash: 210}
  - {by: Bo, do: buy_share, company: IR}
  - {by: Cy, do: buy_share, company: IR}
  - text: The players buy shares at par until the company floats, and the bank pays its capital.
    by: Ann
    do: buy_share
    company: IR
    expect: {Ann.cash: 140, IR.cash: 700}
  - text: All pass. The operating round starts with the private companies' income.
    skip_to: lay_tile
    expect: {Ann.cash: 160}

  - text: The company places its home station and lays a tile. With no train it earns nothing, so its price falls.
    do: lay_tile
    hex: E2
    tile: 5
    rotation: 4
    expect: {IR: {cash: 700, price: 65}}
  - text: It buys a 2-train.
    skip_to: buy_train
    do: buy_train
    train: 2
    expect: {IR.cash: 620}
  - {skip_to: trading}
  - text: All pass in the next stock round, and the private companies pay again.
    skip_to: lay_tile
    expect: {Ann.cash: 180}

  - {do: lay_tile, hex: F3, tile: 57, rotation: 2}
  - text: The company lays a second tile, and runs its train.
    skip_to: run
    do: run
    expect: {turn.revenue: 50}
  - text: It pays out. The players earn on their shares, and the price rises.
    do: payout
    expect: {Ann.cash: 195, IR: {cash: 620, price: 70}}
