format: 1
with: [two-players]
players: [A, B]
cases:
  two-of-each-group-leave-and-the-first-turn-is-no-pass:
    moves:
      - {draw: [LSL, MC, O&I, LM]}
      - {draw: [SC, MPC, TBC, BT]}
      - {draw: [ERIE, GT, NYC, PRR]}
      - {draw: [IC, B&O, C&O], expect: {count(deck.cards): 8, D20.tokens: [ERIE], deciding: B}}
      - {do: pass, refused: A choice must be made}
      - {do: choose, choice: big_4, expect: {B.cash: 500, BIG4.cash: 40}}
      - {do: pass}
      - {do: pass, expect: {operator: BIG4}}
      - {skip_to: game.round == draft, expect: {game.rounds(operating): 2, deciding: B}}
  the-last-train:
    position:
      start: stock
      phase: IV
      depot: {6: 1}
      players: {A: {cash: 0, shares: {GT: 30}}, B: {cash: 0, shares: {IC: 20, NYC: 20}}}
      companies:
        GT: {par: 90, cash: 900, stations: [B16]}
        IC: {par: 100, cash: 0, stations: [K3], trains: [6]}
        NYC: {par: 100, cash: 0, stations: [D20], trains: [5, 5]}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 6}
      - {do: buy_train, train: 6, source: IC, price: 1, refused: keeps its only one}
      - {do: buy_train, train: 5, source: NYC, price: 1}
      - {skip_to: ending != None, expect: {ending: final_train, game.rounds(stock): 2, game.rounds(operating): 4}}
  no-train-is-compulsory-once-the-bank-has-none:
    position:
      start: turns
      phase: IV
      depot: {6: 0}
      vars: {game.first_round_over: true}
      players: {A: {cash: 0, shares: {GT: 30}}, B: {cash: 0, shares: {NYC: 20}}}
      companies:
        GT: {par: 100, cash: 10, stations: [B16]}
        NYC: {par: 40, cash: 0, stations: [D20], trains: [5, 5]}
    moves:
      - {skip_to: buy_train, do: use, action: emergency_issue, shares: 1, refused: cannot have 1}
      - {do: pass, expect: {operator: NYC, GT.trains: []}}
