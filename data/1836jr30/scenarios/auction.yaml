format: 1
text: The last two privates come with shares.
players: [Ann, Bob, Cy]
position: {players: {Ann: {cards: [ACC, E-SF, CdH, GCB]}}}
moves:
  - {by: Ann, do: bid, card: CFL, price: 160, expect: {Ann.percent(GCL): 10}}
  - {by: Bob, do: bid, card: CFLV, price: 220}
  - {by: Bob, do: par, company: Nord, price: 90, expect: {Bob.cash: 380, Nord.president: Bob, saleable(CFLV): false}}
