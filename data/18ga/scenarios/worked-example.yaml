format: 1
name: From the auction to a first dividend
text: Three players share out the private companies. Ann then founds a company, and takes it through two operating rounds.
example: true
players: [Ann, Bo, Cy]
watch:
  Ann's cash: Ann.cash
  Treasury: ACL.cash
  Share price: ACL.price

moves:
  - {by: Ann, do: bid, card: LTR, price: 20}
  - {by: Bo, do: bid, card: MRC, price: 40}
  - {by: Cy, do: bid, card: W&SR, price: 70}
  - {by: Ann, do: bid, card: OSR, price: 100}
  - text: Nobody bids ahead, so each player in turn buys the cheapest private company.
    do: bid
    card: M&BR
    price: 150
    expect: {Ann.cash: 480, Bo.percent(CoG): 10}

  - {by: Cy, do: pass}
  - text: Ann founds a company. She sets its par, and buys the president's certificate.
    do: par
    company: ACL
    price: 70
    expect: {Ann.cash: 340}
  - {by: Bo, do: buy_share, company: ACL}
  - {by: Cy, do: buy_share, company: ACL}
  - {by: Ann, do: buy_share, company: ACL}
  - text: The players buy shares at par until the company floats, and the bank pays its capital.
    by: Bo
    do: buy_share
    company: ACL
    expect: {Ann.cash: 270, ACL.cash: 700}
  - text: All pass. The operating round starts with the private companies' income.
    skip_to: lay_tile
    expect: {Ann.cash: 295}

  - text: The company builds from Jacksonville to Brunswick.
    do: lay_tile
    hex: I11
    tile: 57
    rotation: 2
  - text: With no train it earns nothing, so its price falls. It buys a 2-train, and may buy no other from the bank in this turn.
    skip_to: buy_train
    do: buy_train
    train: 2
    expect: {ACL: {cash: 600, price: 60}}
  - text: All pass in the next stock round, and the private companies pay again.
    skip_to: lay_tile
    expect: {Ann.cash: 320}

  - {do: lay_tile, hex: H10, tile: 8, rotation: 3}
  - text: The company lays a second tile, pays for the river, and runs its train.
    skip_to: run
    do: run
    expect: {turn.revenue: 50, ACL.cash: 580}
  - text: It pays out. The players earn on their shares, and the price rises.
    do: payout
    expect: {Ann.cash: 335, ACL.price: 70}
