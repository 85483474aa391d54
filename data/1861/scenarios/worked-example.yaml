format: 1
name: From the auction to a minor's first run
text: Three players bid for the private companies. Ann then wins the first minor, whose track is already on the map.
example: true
players: [Ann, Bo, Cy]
watch:
  Ann's cash: Ann.cash
  Treasury: N.cash
  Share price: N.price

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

  - {by: Ann, do: use, action: start_auction, company: N, bid: 100}
  - {by: Bo, do: choose, choice: 115}
  - {by: Cy, do: pass}
  - {by: Ann, do: choose, choice: 120}
  - text: Ann puts the first minor up for auction. Her winning bid is its capital, and half of that its price.
    by: Bo
    do: pass
    expect: {Ann.cash: 260, N: {cash: 120, price: 60}}
  - text: All pass, and the private companies pay their income. With no train the minor earns nothing, so its price falls.
    skip_to: buy_train
    expect: {Ann.cash: 280, N.price: 55}
  - text: The minor must buy a train. Had it been short of cash, it would have taken a loan.
    do: buy_train
    train: 2
    expect: {N.cash: 20}
  - text: In the next round it runs, and splits its revenue with Ann. Its price rises.
    skip_to: run
    do: run
    expect: {Ann.cash: 340, N: {cash: 60, price: 60}}
