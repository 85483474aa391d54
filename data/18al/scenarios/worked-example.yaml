format: 1
name: From the auction to a first dividend
text: Three players share out the private companies. Ann then founds a company, and takes it through two operating rounds.
example: true
players: [Ann, Bo, Cy]
watch:
  Ann's cash: Ann.cash
  Treasury: ABC.cash
  Share price: ABC.price

moves:
  - {by: Ann, do: bid, card: TR, price: 20}
  - {by: Bo, do: bid, card: SNAR, price: 40}
  - {by: Cy, do: bid, card: BLC, price: 70}
  - {by: Ann, do: bid, card: M&C, price: 100}
  - text: Nobody bids ahead, so each player in turn buys the cheapest private company.
    do: bid
    card: NDY
    price: 120
    expect: {Ann.cash: 480}

  - {by: Cy, do: pass}
  - text: Ann founds a company. She sets its par, and buys the president's certificate.
    do: par
    company: ABC
    price: 75
    expect: {Ann.cash: 330}
  - {by: Bo, do: buy_share, company: ABC}
  - {by: Cy, do: buy_share, company: ABC}
  - {by: Ann, do: buy_share, company: ABC}
  - text: The players buy shares at par until the company floats, and the bank pays its capital.
    by: Bo
    do: buy_share
    company: ABC
    expect: {Ann.cash: 255, ABC.cash: 750}
  - text: All pass. The operating round starts with the private companies' income.
    skip_to: lay_tile
    expect: {Ann.cash: 280}

  - text: The company places its home station and lays a tile that leads to Oxmoor.
    do: lay_tile
    hex: G6
    tile: 6
    rotation: 5
  - text: With no train it earns nothing, so its price falls. It buys a 2-train, and may buy no other from the bank in this turn.
    skip_to: buy_train
    do: buy_train
    train: 2
    expect: {ABC: {cash: 650, price: 70}}
  - text: All pass in the next stock round, and the private companies pay again.
    skip_to: lay_tile
    expect: {Ann.cash: 305}

  - {do: lay_tile, hex: G4, tile: 441a, rotation: 5}
  - text: The company builds over the mountain to Birmingham, its objective, and the bank rewards its station there.
    do: place_token
    city: G4
    expect: {ABC.cash: 650}
  - {do: run, expect: {turn.revenue: 50}}
  - text: It runs its train and pays out. The players earn on their shares, and the price rises.
    do: payout
    expect: {Ann.cash: 320, ABC.price: 75}
