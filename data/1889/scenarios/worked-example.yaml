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
  - text:
      heading: The auction
      story: Nobody bids ahead, so each player in turn buys the cheapest private company.
      why: Private companies pay a steady income, but cash spent here is missing when shares go on sale.
    do: bid
    card: SIR
    price: 80
    expect: {Ann.cash: 350}

  - text:
      heading: Founding a company
      why: A higher par price brings the company more capital, but makes it dearer to float.
    do: par
    company: IR
    price: 70
    expect: {Ann.cash: 210}
  - {by: Bo, do: buy_share, company: IR}
  - {by: Cy, do: buy_share, company: IR}
  - text:
      heading: Floating
      why: Ann cannot be sure that the others will help. They do, since they expect a dividend.
    by: Ann
    do: buy_share
    company: IR
    expect: {Ann.cash: 140, IR.cash: 700}
  - text:
      heading: The first income
      why: Nobody wants another share for now, so the stock round ends.
    skip_to: lay_tile
    expect: {Ann.cash: 160}

  - text:
      heading: The first track
      why: Trains are bought last, so a new company has nothing to run in its first turn, and its price falls.
    do: lay_tile
    hex: E2
    tile: 5
    rotation: 4
    expect: {IR: {cash: 700, price: 65}}
  - text:
      heading: The first train
      why: It will run in the company's next turn.
    skip_to: buy_train
    do: buy_train
    train: 2
    expect: {IR.cash: 620}
  - {skip_to: trading}
  - text:
      heading: Another stock round
      why: The players wait to see what the company earns.
    skip_to: lay_tile
    expect: {Ann.cash: 180}

  - {do: lay_tile, hex: F3, tile: 57, rotation: 2}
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
    expect: {Ann.cash: 195, IR: {cash: 620, price: 70}}
