format: 1
players: 3
cases:
  buy-the-cheapest-or-bid-on-another:
    moves:
      - expect: {A.cash: 800, bank.cash: 9600}
      - {do: bid, card: SV, price: 25, refused: exactly 20}
      - {do: bid, card: CS, price: 44, refused: from 45}
      - {by: A, do: bid, card: CS, price: 46, expect: {A.cash: 800}}
      - {by: B, do: bid, card: DH, price: 75}
      - text: The single bids are settled in order, and turns go on after the buyer.
        by: C
        do: bid
        card: SV
        price: 20
        expect: {A: {cash: 754, cards: [CS]}, B: {cash: 725, cards: [DH]}, C.cash: 780, deciding: A}
  a-contest:
    moves:
      - {by: A, do: bid, card: CS, price: 45}
      - {by: B, do: bid, card: CS, price: 49, refused: from 50}
      - {by: B, do: bid, card: CS, price: 50}
      - {by: C, do: bid, card: CS, price: 55}
      - {by: A, do: bid, card: SV, price: 20, expect: {deciding: A}}
      - {by: A, do: bid, card: DH, price: 75, refused: not open}
      - {by: A, do: bid, card: CS, price: 60}
      - {by: B, do: pass}
      - {by: C, do: pass, expect: {A: {cash: 720, cards: [SV, CS]}, C.cash: 800, deciding: B}}
  a-beaten-bid-still-ties-up-cash:
    moves:
      - {by: A, do: bid, card: BO, price: 790}
      - {by: B, do: bid, card: BO, price: 795}
      - {by: C, do: pass}
      - {by: A, do: bid, card: SV, price: 20, refused: too little free cash}
  the-first-private-gets-cheaper:
    moves:
      - &a {by: A, do: pass}
      - &b {by: B, do: pass}
      - &c {by: C, do: pass}
      - {by: A, do: bid, card: SV, price: 20, refused: exactly 15}
      - {by: A, do: bid, card: SV, price: 15, expect: {A.cash: 785}}
  at-nothing-it-must-be-taken:
    moves:
      - {skip_to: SV.held, expect: {SV.owner: A, A.cash: 800, deciding: B}}
  income-once-for-each-round-of-passes:
    moves:
      - {by: A, do: bid, card: SV, price: 20}
      - *b
      - *c
      - {by: A, do: pass, expect: {A.cash: 785}}
      - {by: B, do: pass, expect: {A.cash: 785}}
      - {by: C, do: pass, expect: {A.cash: 785}}
      - {by: A, do: pass, expect: {A.cash: 790}}
      - {by: B, do: bid, card: CS, price: 35, refused: exactly 40}
  shares-that-come-with-privates:
    position: {players: {A: {cards: [SV, CS, DH, MH]}}}
    moves:
      - {by: A, do: bid, card: CA, price: 160, expect: {A.percent(PRR): 10, score(A): 1040}}
      - {by: B, do: bid, card: BO, price: 220}
      - {by: B, do: par, company: PRR, price: 100, refused: may not be founded}
      - {by: B, do: par, company: B&O, price: 100}
      - expect: {B.cash: 580, B&O: {president: B, par: 100}, game.round: stock, deciding: C}
