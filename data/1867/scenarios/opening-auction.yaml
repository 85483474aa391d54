format: 1
players: 3
cases:
  bids-are-multiples-of-5-from-the-opening-price:
    moves:
      - {do: choose, choice: 22, refused: not among the choices}
      - {do: choose, choice: 15, refused: not among the choices}
      - {do: choose, choice: 425, refused: not among the choices}
      - {do: choose, choice: 20, expect: {deciding: B}}
      - {do: choose, choice: 20, refused: not among the choices}
  a-pass-is-final-only-after-the-first-bid:
    moves:
      - {do: pass}
      - {do: choose, choice: 20}
      - {do: pass, expect: {deciding: A}}
      - {do: choose, choice: 25, expect: {deciding: B}}
      - {do: choose, choice: 30, expect: {deciding: A}}
      - {do: choose, by: C, choice: 35, refused: A}
      - {do: pass, expect: {B: {cash: 390, cards: [C&SL]}, deciding: C, game.card_on_sale: NFB}}
  who-cannot-raise-is-out-unasked:
    moves:
      - {do: choose, choice: 420, expect: {A: {cash: 0, cards: [C&SL]}, deciding: B}}
      - {do: choose, choice: 30}
      - {do: pass, expect: {NFB.owner: B}}
  the-price-falls-and-the-first-bid-buys:
    moves:
      - {do: pass}
      - {do: pass}
      - {do: pass}
      - {do: pass}
      - {do: choose, choice: 15, expect: {B: {cash: 405, cards: [C&SL]}, deciding: C}}
  at-nothing-the-opener-takes-it:
    moves:
      - {skip_to: game.card_on_sale == NFB, expect: {A: {cash: 420, cards: [C&SL]}, deciding: B}}
  the-price-falls-until-somebody-can-pay:
    position: {players: {A: {cash: 0}, B: {cash: 5}, C: {cash: 12}}}
    moves:
      - {expect: {deciding: C}}
      - {do: pass, expect: {deciding: B}}
      - {do: choose, choice: 5, expect: {B: {cash: 0, cards: [C&SL]}}}
  the-neutral-markers-and-the-national-railway:
    moves:
      - expect: {CN.stations: [F16-0], "D2.cities[0].free_slots": 0, "L12.cities[2].free_slots": 0}
  two-players:
    players: 2
    moves:
      - draw: [NFB, MB, C&SL, QB, SCT]
      - expect:
          NFB.owner: removed
          MB.owner: removed
          hold_limit(A, CPR): 70
          "[train_supply(2), train_supply(3), train_supply(4), train_supply(7)]": [7, 5, 3, 1]
