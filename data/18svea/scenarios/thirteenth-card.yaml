format: 1
text: A card that the game does not have, with a power unlike any of the twelve, and no change to the program.
rules:
  cards:
    scrap_dealer:
      name: Scrap Dealer
      income: 5
      vars: {front: 6, back: 2, heap: {type: number}}
      text: Keep every train that rusts. Once, in a stock round, sell the heap for 10 a train and push a rival down a row.
      triggers:
        collect:
          when: train_rusted
          do:
            - set: {self.heap: self.heap + 1}
      actions:
        sell:
          use: flip
          at: trading
          args: {rival: "[c for c in companies if c.parred and c.president != actor]"}
          do:
            - pay: {from: bank, to: actor, amount: 10 * self.heap}
            - move_price: {company: rival, down: 1}
position:
  start: turns
  phase: 3
  depot: {3: 0}
  players:
    A: {cash: 0, shares: {stockholm: 20}, cards: [scrap_dealer]}
    B: {shares: {goteborg: 20}}
  companies:
    stockholm: {par: 40, cash: 110, trains: [2]}
    goteborg: {par: 35, trains: [2, 2, 3]}
moves:
  - {skip_to: buy_train, do: buy_train, train: 4, expect: {scrap_dealer.heap: 3, count(cards): 13}}
  - {skip_to: trading, do: use, action: scrap_dealer.sell, rival: stockholm, refused: cannot have}
  - {do: use, action: scrap_dealer.sell, rival: goteborg, expect: {A.cash: 30, initiative(A): 2, goteborg.price < 30: true}}
