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
  - text:
      heading: The auction
      story: Nobody bids ahead, so each player in turn buys the cheapest private company.
      why: Private companies pay a steady income, but cash spent here is missing when shares go on sale.
    do: bid
    card: CV
    price: 200
    expect: {Ann.cash: 700}
  - text:
      heading: A presidency with a private company
      why: That company is founded before the first stock round, but it has yet to float.
    do: par
    company: PRR
    price: 82
    expect: {PRR.president: Cy}

  - text:
      heading: Founding a company
      why: A higher par price brings the company more capital, but makes it dearer to float.
    do: par
    company: C&O
    price: 82
    expect: {Ann.cash: 536}
  - {by: Bo, do: buy_share, company: C&O}
  - {by: Cy, do: buy_share, company: C&O}
  - text:
      heading: Floating
      why: Ann cannot be sure that the others will help. They do, since they expect a dividend.
    by: Ann
    do: buy_share
    company: C&O
    expect: {Ann.cash: 454, C&O.cash: 820}
  - text:
      heading: The first income
      why: Nobody wants another share for now, so the stock round ends.
    skip_to: lay_tile
    expect: {Ann.cash: 474}

  - text:
      heading: The first track
      why: Trains are bought last, so a new company has nothing to run in its first turn, and its price falls.
    do: lay_tile
    hex: G13
    tile: 57
    rotation: 2
    expect: {C&O: {cash: 820, price: 76}}
  - text:
      heading: The first train
      why: It will run in the company's next turn.
    skip_to: buy_train
    do: buy_train
    train: 2
    expect: {C&O.cash: 740}
  - {skip_to: trading}
  - text:
      heading: Another stock round
      why: The players wait to see what the company earns.
    skip_to: lay_tile
    expect: {Ann.cash: 494}

  - {do: lay_tile, hex: F12, tile: 9, rotation: 2}
  - text:
      heading: The first run
      why: A second tile completes a route to another stop.
    skip_to: run
    do: run
    expect: {turn.revenue: 50}
  - text:
      heading: The first dividend
      why: The treasury is still well filled, so Ann prefers cash for the players and a higher price.
    do: payout
    expect: {Ann.cash: 509, C&O: {cash: 740, price: 82}}
