format: 1
name: From the auction to a minor's first run
text: Three players bid for the private companies. Ann then wins a minor, which borrows for its first train.
example: true
players: [Ann, Bo, Cy]
watch:
  Ann's cash: Ann.cash
  Treasury: CV.cash
  Loans: CV.loans
  Share price: CV.price

moves:
  - {by: Ann, do: choose, choice: 20}
  - {by: Bo, do: choose, choice: 25}
  - {by: Cy, do: pass}
  - text: The cheapest private company is sold first. Bo outbids Ann, and the others drop out.
    by: Ann
    do: pass
    expect: {Bo.cash: 395}
  - {by: Cy, do: choose, choice: 30}
  - {do: pass}
  - {do: pass}
  - {by: Ann, do: choose, choice: 40}
  - {do: pass}
  - {do: pass}
  - {by: Bo, do: choose, choice: 50}
  - {do: pass}
  - {do: pass}
  - {by: Cy, do: choose, choice: 60}
  - {do: pass}
  - text: The player after each winner opens the next auction. The other four go at their opening prices.
    do: pass
    expect: {Ann.cash: 380, step: trading}

  - {by: Ann, do: use, action: start_auction, company: CV, bid: 100}
  - {do: choose, choice: E15-0}
  - {by: Bo, do: choose, choice: 105}
  - {by: Cy, do: pass}
  - {by: Ann, do: choose, choice: 110}
  - text: Ann puts a minor up for auction, and chooses its home. Her winning bid is its capital, and half of that its price.
    by: Bo
    do: pass
    expect: {Ann.cash: 270, CV: {cash: 110, price: 55}}
  - text: All pass. The operating round starts with the private companies' income.
    skip_to: lay_tile
    expect: {Ann.cash: 290}

  - {do: lay_tile, hex: E15, tile: 57, rotation: 0}
  - text: The minor lays two tiles, and pays for the second. With no train it earns nothing, so its price falls.
    do: lay_tile
    hex: E13
    tile: 57
    rotation: 0
    expect: {CV: {cash: 90, price: 50}}
  - text: It must buy a train and is short of cash, so it takes a loan.
    do: buy_train
    train: 2
    expect: {CV: {cash: 35, loans: 1}}
  - text: In the next round it runs, and splits its revenue with Ann. It pays interest, and then has enough to repay.
    skip_to: run
    do: run
    expect: {CV: {cash: 0, loans: 0, price: 55}}
