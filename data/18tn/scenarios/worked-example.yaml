format: 1
name: From the auction to a first dividend
text: Three players share out the private companies. Bo gets a company with the last, and takes it through two operating rounds.
example: true
players: [Ann, Bo, Cy]
watch:
  Bo's cash: Bo.cash
  Treasury: "'L&N'.cash"
  Share price: "'L&N'.price"

moves:
  - {by: Ann, do: bid, card: TCC, price: 20}
  - {by: Bo, do: bid, card: ETWCR, price: 40}
  - {by: Cy, do: bid, card: MCR, price: 70}
  - {by: Ann, do: bid, card: OWR, price: 100}
  - text: Nobody bids ahead, so each player in turn buys the cheapest private company.
    do: bid
    card: LNR
    price: 175
    expect: {Bo.cash: 385}
  - text: The last one carries a presidency. Bo sets that company's par, and it floats at once.
    do: par
    company: L&N
    price: 80
    expect: {L&N.cash: 800}
  - text: All pass. The operating round starts with the private companies' income.
    skip_to: lay_tile
    expect: {Bo.cash: 395}

  - {do: lay_tile, hex: B15, tile: 9, rotation: 1}
  - text: The company lays two yellow tiles, over a mountain to Lexington.
    do: lay_tile
    hex: B17
    tile: 5
    rotation: 1
    expect: {L&N.cash: 740}
  - text: With no train it earns nothing, so its price falls. It buys a 2-train, and may buy no other from the bank in this turn.
    skip_to: buy_train
    do: buy_train
    train: 2
    expect: {L&N: {cash: 660, price: 70}}
  - {skip_to: trading}
  - text: All pass in the next stock round, and the private companies pay again.
    skip_to: lay_tile
    expect: {Bo.cash: 405}

  - {skip_to: place_token, do: place_token, city: B17}
  - text: The company places a station at Lexington, and runs from there to Cincinnati.
    do: run
    expect: {turn.revenue: 70, L&N.cash: 620}
  - text: It pays out. Bo earns on his certificate, unsold shares earn nothing, and the price rises.
    do: payout
    expect: {Bo.cash: 419, L&N.price: 80}
