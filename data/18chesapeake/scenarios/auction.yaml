format: 1
players: 3
cases:
  bids-go-in-fives:
    moves:
      - {do: bid, card: C-P, price: 46, refused: steps of 5}
      - {do: bid, card: C-P, price: 45}
  a-beaten-bid-frees-its-cash:
    moves:
      - {by: A, do: bid, card: CV, price: 790}
      - {by: B, do: bid, card: CV, price: 795}
      - {by: C, do: pass}
      - {by: A, do: bid, card: D&R, price: 20}
      - {by: B, do: bid, card: C-P, price: 40, refused: too little free cash}
  all-pass:
    text: Once a private is sold, a round of passes pays its income and exports a train.
    position: {depot: {2: 1}}
    moves:
      - {by: A, do: pass}
      - {by: B, do: pass}
      - {by: C, do: pass, expect: {game.next_train: 2}}
      - {by: A, do: bid, card: D&R, price: 15}
      - {by: B, do: pass}
      - {by: C, do: pass, expect: {game.next_train: 2}}
      - {by: A, do: pass, expect: {A.cash: 790, game.next_train: 3}}
  shares-that-come-with-privates:
    position: {players: {A: {cards: [D&R, C-P, B&S, C&OC]}}}
    moves:
      - draw: LV
      - {by: A, do: bid, card: B&OR, price: 100, expect: {"A.percent('B&O')": 10}}
      - {by: B, do: bid, card: CV, price: 200}
      - {by: B, do: par, company: PRR, price: 95, refused: may not be founded}
      - {by: B, do: par, company: LV, price: 95, expect: {B.cash: 600, B.percent(LV): 20, saleable(CV): false}}
