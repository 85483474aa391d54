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
  - draw: [PRR]
  - {by: Ann, do: bid, card: D&R, price: 20}
  - {by: Bo, do: bid, card: C-P, price: 40}
  - {by: Cy, do: bid, card: B&S, price: 50}
  - {by: Ann, do: bid, card: C&OC, price: 80}
  - {by: Bo, do: bid, card: B&OR, price: 100}
  - text: Nobody bids ahead, so each player in turn buys the cheapest private company.
    do: bid
    card: CV
    price: 200
    expect: {Ann.cash: 700}
  - text: The last one carries a presidency, and Cy sets that company's par.
    do: par
    company: PRR
    price: 80
    expect: {PRR.president: Cy}

  - text: Ann founds a company. She sets its par, and buys the president's certificate.
    do: par
    company: C&O
    price: 80
    expect: {Ann.cash: 540}
  - {by: Bo, do: buy_share, company: C&O}
  - {by: Cy, do: buy_share, company: C&O}
  - {by: Ann, do: buy_share, company: C&O}
  - text: The players buy shares at par until the company floats, and the bank pays its capital.
    by: Bo
    do: buy_share
    company: C&O
    expect: {Ann.cash: 460, C&O.cash: 800}
  - text: All pass. The operating round starts with the private companies' income.
    skip_to: lay_tile
    expect: {Ann.cash: 480}

  - text: The company places its home station and lays a tile. With no train it earns nothing, so its price falls.
    do: lay_tile
    hex: G13
    tile: 57
    rotation: 2
    expect: {C&O: {cash: 800, price: 75}}
  - text: It buys a 2-train.
    skip_to: buy_train
    do: buy_train
    train: 2
    expect: {C&O.cash: 720}
  - {skip_to: trading}
  - text: All pass in the next stock round, and the private companies pay again.
    skip_to: lay_tile
    expect: {Ann.cash: 500}

  - {do: lay_tile, hex: F12, tile: 9, rotation: 2}
  - text: The company lays a second tile, and runs its train.
    skip_to: run
    do: run
    expect: {turn.revenue: 50}
  - text: It pays out. The players earn on their shares, and the price rises.
    do: payout
    expect: {Ann.cash: 515, C&O: {cash: 720, price: 80}}
