format: 1
text: B&O has a route and no train. The cheapest in the bank is a 4, for 300.
players: 3
position:
  start: turns
  phase: 4
  rounds: {stock: 3}
  tiles: {I17: [9, 1]}
  players:
    A: {cash: 300, shares: {B&O: 30, NYC: 30}}
    B: {cash: 0, shares: {B&O: 30, PRR: 60, NYC: 40}}
  companies:
    B&O: {par: 100, cash: 50}
    PRR: {par: 67, trains: [3, 4]}
    NYC: {par: 71}
cases:
  only-the-shortfall:
    moves:
      - {skip_to: buy_train, do: pass, refused: must buy}
      - {do: sell_shares, company: NYC, shares: 1, refused: only sell shares now to pay}
      - {do: buy_train, train: 4, expect: {A.cash: 50, B&O.cash: 0}}
  help-for-another-company-s-train:
    moves:
      - {skip_to: buy_train, do: buy_train, train: 3, source: PRR, price: 181, refused: to 180}
      - {do: buy_train, train: 3, source: PRR, price: 180, expect: {A.cash: 170, B&O.cash: 0, PRR.cash: 180}}
  after-a-sale-the-price-must-need-it:
    text: The purses hold 321 after a share is sold for 71, so the price must be above 250.
    position: {players: {A: {cash: 200}}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 4, refused: "having $50, or $250 with the help of A"}
      - {do: sell_shares, company: NYC, shares: 2, refused: no more than}
      - {do: sell_shares, company: B&O, shares: 1, refused: presidency}
      - {do: sell_shares, company: NYC, shares: 1}
      - {do: buy_train, train: 4, source: PRR, price: 250, refused: from 251 to 300}
      - {do: buy_train, train: 4, source: PRR, price: 251, expect: {A.cash: 70}}
  a-sale-changes-the-order-of-those-to-come:
    position: {players: {A: {cash: 120}}}
    moves:
      - {skip_to: buy_train, do: sell_shares, company: NYC, shares: 2, expect: {NYC.price: 67}}
      - {do: buy_train, train: 4}
      - {skip_to: operator != 'B&O', expect: {operator: PRR}}
  not-yet-bankrupt:
    position: {players: {A: {cash: 37}}}
    moves:
      - {skip_to: buy_train, do: bankrupt, refused: can still raise}
  bankrupt:
    text: 50, 36 and three shares at 71 make 299. The shares that cannot be sold still score.
    position: {players: {A: {cash: 36}}}
    moves:
      - {skip_to: buy_train, do: bankrupt, expect: {ending: bankrupt, A.cash: 0, A.percent(NYC): 0, score(A): 270}}
