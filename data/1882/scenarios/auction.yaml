format: 1
players: 3
seed: 1
cases:
  bids-go-by-fives:
    moves:
      - {do: bid, card: SCP, price: 57, refused: in steps of 5}
      - {do: bid, card: SCP, price: 60}

  any-lot-gets-cheaper-and-none-pays:
    moves:
      - {do: bid, card: HB, price: 20}
      - {do: pass}
      - {do: pass}
      - {do: pass, expect: {A.cash: 580}}
      - {do: bid, card: SCP, price: 45, expect: {B.cash: 555}}
