format: 1
name: From the auction to a first dividend
text: Three players share out the private companies. Ann then founds a company, and takes it through two operating rounds.
example: true
players: [Ann, Bo, Cy]
watch:
  Ann's cash: Ann.cash
  Treasury: "'C&O'.cash"
  Share price: "'C&O'.price"

moves:
  - {by: Ann, do: bid, card: SV, price: 20}
  - {by: Bo, do: bid, card: CS, price: 40}
  - {by: Cy, do: bid, card: DH, price: 70}
  - {by: Ann, do: bid, card: MH, price: 110}
  - {by: Bo, do: bid, card: CA, price: 160}
  - text: Nobody bids ahead, so each player in turn buys the cheapest private company.
    do: bid
    card: BO
    price: 220
    expect: {Ann.cash: 670}
  - text: The last one carries a presidency, and Cy sets that company's par.
    do: par
    company: B&O
    price: 100
    expect: {B&O.president: Cy}

  - text: Ann founds a company. She sets its par, and buys the president's certificate.
    do: par
    company: C&O
    price: 82
    expect: {Ann.cash: 506}
  - {by: Bo, do: buy_share, company: C&O}
  - {by: Cy, do: buy_share, company: C&O}
  - {by: Ann, do: buy_share, company: C&O}
  - text: The players buy shares at par until the company floats, and the bank pays its capital.
    by: Bo
    do: buy_share
    company: C&O
    expect: {Ann.cash: 424, C&O.cash: 820}
  - text: All pass. The operating round starts with the private companies' income.
    skip_to: lay_tile
    expect: {Ann.cash: 449}

  - text: The company places its home station and lays a tile. With no train it earns nothing, so its price falls.
    do: lay_tile
    hex: G5
    tile: 8
    rotation: 1
    expect: {C&O: {cash: 820, price: 76}}
  - text: It buys a 2-train.
    skip_to: buy_train
    do: buy_train
    train: 2
    expect: {C&O.cash: 740}
  - {skip_to: trading}
  - text: All pass in the next stock round, and the private companies pay again.
    skip_to: lay_tile
    expect: {Ann.cash: 474}

  - {do: lay_tile, hex: G3, tile: 8, rotation: 2}
  - text: The company lays a second tile, and runs its train.
    skip_to: run
    do: run
    expect: {turn.revenue: 70}
  - text: It pays out. The players earn on their shares, and the price rises.
    do: payout
    expect: {Ann.cash: 495, C&O: {cash: 740, price: 82}}
