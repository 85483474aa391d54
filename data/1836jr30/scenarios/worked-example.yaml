format: 1
name: From the auction to a first dividend
text: Three players share out the private companies. Ann then founds a company, and takes it through two operating rounds.
example: true
players: [Ann, Bo, Cy]
watch:
  Ann's cash: Ann.cash
  Treasury: B.cash
  Share price: B.price

moves:
  - {by: Ann, do: bid, card: ACC, price: 20}
  - {by: Bo, do: bid, card: E-SF, price: 40}
  - {by: Cy, do: bid, card: CdH, price: 70}
  - {by: Ann, do: bid, card: GCB, price: 110}
  - {by: Bo, do: bid, card: CFL, price: 160}
  - text: Nobody bids ahead, so each player in turn buys the cheapest private company.
    do: bid
    card: CFLV
    price: 220
    expect: {Ann.cash: 470}
  - text: The last one carries a presidency, and Cy sets that company's par.
    do: par
    company: Nord
    price: 100
    expect: {Nord.president: Cy}

  - text: Ann founds a company. She sets its par, and buys the president's certificate.
    do: par
    company: B
    price: 82
    expect: {Ann.cash: 306}
  - {by: Bo, do: buy_share, company: B}
  - {by: Cy, do: buy_share, company: B}
  - {by: Ann, do: buy_share, company: B}
  - text: The players buy shares at par until the company floats, and the bank pays its capital.
    by: Bo
    do: buy_share
    company: B
    expect: {Ann.cash: 224, B.cash: 820}
  - text: All pass. The operating round starts with the private companies' income.
    skip_to: lay_tile
    expect: {Ann.cash: 249}

  - {do: lay_tile, hex: H4, tile: 57, rotation: 1}
  - text: The company places its home station and lays a tile. With no train it earns nothing, so its price falls.
    skip_to: buy_train
    expect: {B: {cash: 820, price: 76}}
  - text: It buys a 2-train.
    skip_to: buy_train
    do: buy_train
    train: 2
    expect: {B.cash: 740}
  - {skip_to: trading}
  - text: All pass in the next stock round, and the private companies pay again.
    skip_to: lay_tile
    expect: {Ann.cash: 274}

  - {do: lay_tile, hex: H2, tile: 58, rotation: 2}
  - text: The company lays a second tile, and runs its train.
    skip_to: run
    do: run
    expect: {turn.revenue: 50}
  - text: It pays out. The players earn on their shares, and the price rises.
    do: payout
    expect: {Ann.cash: 289, B: {cash: 740, price: 82}}
