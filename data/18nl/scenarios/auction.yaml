format: 1
players: 3
cases:
  the-first-private-gets-cheaper:
    moves:
      - {do: pass}
      - {do: pass}
      - {do: pass}
      - {do: bid, card: P1, price: 15, expect: {A: {cash: 785, cards: [P1]}}}
  so-does-the-second-until-it-is-given-away:
    moves:
      - {do: bid, card: P1, price: 20}
      - {skip_to: P2.held, expect: {P2.owner: B, B.cash: 800, A.cash: 780, deciding: C}}
  only-then-does-passing-pay-income:
    moves:
      - {do: bid, card: P1, price: 20}
      - {do: pass}
      - {do: pass}
      - {do: pass}
      - {by: B, do: bid, card: P2, price: 35, expect: {B.cash: 765}}
      - {do: pass}
      - {do: pass}
      - {do: pass, expect: {B.cash: 770}}
      - {do: bid, card: P3, price: 65, refused: "70"}
  three-privates-come-with-shares:
    moves:
      - {do: bid, card: P1, price: 20}
      - {do: bid, card: P2, price: 40}
      - {do: bid, card: P3, price: 70}
      - {do: bid, card: P4, price: 110, expect: {A.percent(NCS): 10}}
      - {do: bid, card: P5, price: 160}
      - {do: par, company: HIS, price: 90, expect: {B.percent(HIS): 20}}
      - {do: bid, card: P6, price: 200}
      - {do: par, company: NFL, price: 67, expect: {C.percent(NFL): 30, C.cash: 530}}
