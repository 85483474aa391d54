format: 1
players: [A, B, C, D]

cases:
  set-up:
    text: Each player starts with 60 kr and two cards, and has two again after the auction.
    moves:
      - expect: {"[p.cash for p in players]": [60, 60, 60, 60], "[count(p.cards) for p in players]": [2, 2, 2, 2]}
      - skip_to: game.rounds(stock) == 3
        expect: {"[count(p.cards) for p in players]": [2, 2, 2, 2]}

  limit:
    text: A seventh share is one too many.
    position:
      start: sr2
      players: {A: {cash: 200, shares: {stockholm: 40, goteborg: 40, orebro: 20}}}
      companies: {stockholm: {price: 40}, goteborg: {price: 35}, orebro: {price: 30}}
    moves:
      - {by: A, do: buy_share, company: orebro}
      - {skip_to: deciding == A, do: buy_share, company: orebro, refused: limit}
