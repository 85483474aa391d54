format: 1
text: Companies buy private companies in the first operating round.
players: 3
position:
  start: turns
  players: {A: {cash: 0, cards: [TCC, MCR], shares: {TC: 60}}, B: {cards: [ETWCR], shares: {SR: 60}}}
  companies: {TC: {par: 90, cash: 200}, SR: {par: 70, cash: 200}}
cases:
  one-each-at-face-value:
    moves:
      - {do: use, action: 2.buy_early, card: TCC, price: 19, refused: price}
      - {do: use, action: 2.buy_early, card: TCC, price: 21, refused: price}
      - {do: use, action: 2.buy_early, card: TCC, price: 20, expect: {A.cash: 20, TC.cards: [TCC]}}
      - {do: use, action: 2.buy_early, card: ETWCR, price: 40, refused: may buy only one}
      - {skip_to: operator == SR, do: use, action: 2.buy_early, card: MCR, price: 70, refused: may sell only one}
      - {do: use, action: 2.buy_early, card: ETWCR, price: 40, expect: {SR.cash: 160}}
  none-in-the-second-round:
    moves:
      - {skip_to: game.rounds(operating) == 2, do: use, action: 2.buy_early, card: TCC, price: 20, refused: until phase 3}
      - {do: use, action: buy_private, card: TCC, price: 20, refused: in this phase}
  the-site-does-not-wait-for-it-at-the-end-of-a-turn:
    position: {on_site: true}
    moves:
      - {skip_to: buy_train, do: pass, expect: {operator: SR}}
