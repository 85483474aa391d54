format: 1
players: 3
position:
  start: operating
  phase: 7
  depot: {7: 0}
  rounds: {stock: 1}
  players: {A: {cash: 0, shares: {CPR: 60}, cards: [MB]}}
  companies: {CPR: {par: 200, cash: 1000, trains: [5], stations: [D8-0], operated: true}}
cases:
  phase-8-leaves-one-stock-round-and-three-operating-rounds:
    moves:
      - {skip_to: buy_train, do: buy_train, train: 8}
      - {skip_to: ending != None, expect: {ending: final_phase, game.rounds(stock): 2, game.rounds(operating): 5}}
  a-broken-bank-ends-the-round-with-no-export:
    position: {bank: 10}
    moves:
      - {skip_to: ending != None, expect: {ending: bank, game.rounds(operating): 1, game.phase: 7}}
  broken-in-a-stock-round-it-ends-the-next-operating-round:
    position: {start: stock, bank: 10}
    moves:
      - {do: sell_shares, company: CPR, shares: 1}
      - {skip_to: ending != None, expect: {ending: bank, game.rounds(operating): 1}}
  phase-8-overrides-the-bank:
    position: {bank: 10}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 8}
      - {skip_to: ending != None, expect: {ending: final_phase, game.rounds(operating): 5}}
  on-the-site-a-bank-broken-in-a-stock-round-lengthens-the-set:
    position: {start: stock, bank: 10, on_site: true}
    moves:
      - {do: sell_shares, company: CPR, shares: 1}
      - {skip_to: buy_train, do: buy_train, train: 8}
      - {skip_to: ending != None, expect: {ending: final_phase, game.rounds(operating): 6}}
  on-the-site-a-bank-broken-as-a-set-closes-makes-the-next-the-last:
    position:
      start: stock
      on_site: true
      phase: 6
      depot: {6: 0}
      companies: {CPR: {cash: 1000}}
    rules:
      triggers:
        drain:
          when: round_ended
          if: e.round == merger and game.rounds(operating) == 2
          do: [{pay: {from: bank, to: "players[1]", amount: 20000}}]
    moves:
      - {skip_to: game.rounds(operating) == 3 and step == buy_train, do: buy_train, train: 8}
      - {skip_to: ending != None, expect: {ending: final_phase, game.rounds(operating): 5}}
  loans-lower-the-final-prices:
    position: {vars: {CPR.loans: 2}}
    moves:
      - {do: end_game, expect: {CPR.price: 165, score(A): 1070}}
