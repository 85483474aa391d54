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
  - text:
      heading: The auction
      story: Nobody bids ahead, so each player in turn buys the cheapest private company.
      why: Private companies pay a steady income, but cash spent here is missing when shares go on sale.
    do: bid
    card: CFLV
    price: 220
    expect: {Ann.cash: 470}
  - text:
      heading: A presidency with a private company
      why: That company is founded before the first stock round, but it has yet to float.
    do: par
    company: Nord
    price: 100
    expect: {Nord.president: Cy}

  - text:
      heading: Founding a company
      why: A higher par price brings the company more capital, but makes it dearer to float.
    do: par
    company: B
    price: 82
    expect: {Ann.cash: 306}
  - {by: Bo, do: buy_share, company: B}
  - {by: Cy, do: buy_share, company: B}
  - {by: Ann, do: buy_share, company: B}
  - text:
      heading: Floating
      why: Ann cannot be sure that the others will help. They do, since they expect a dividend.
    by: Bo
    do: buy_share
    company: B
    expect: {Ann.cash: 224, B.cash: 820}
  - text:
      heading: The first income
      why: Nobody wants another share for now, so the stock round ends.
    skip_to: lay_tile
    expect: {Ann.cash: 249}

  - {do: lay_tile, hex: H4, tile: 57, rotation: 1}
  - text:
      heading: The first track
      why: Trains are bought last, so a new company has nothing to run in its first turn, and its price falls.
    skip_to: buy_train
    expect: {B: {cash: 820, price: 76}}
  - text:
      heading: The first train
      why: It will run in the company's next turn.
    skip_to: buy_train
    do: buy_train
    train: 2
    expect: {B.cash: 740}
  - {skip_to: trading}
  - text:
      heading: Another stock round
      why: The players wait to see what the company earns.
    skip_to: lay_tile
    expect: {Ann.cash: 274}

  - {do: lay_tile, hex: H2, tile: 58, rotation: 2}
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
    expect: {Ann.cash: 289, B: {cash: 740, price: 82}}
