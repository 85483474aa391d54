format: 1
players: [A, B]

cases:
  whole-game:
    text: The auction still follows the third operating round, and the game ends after the fifth.
    moves:
      - skip_to: game.round == auction
        expect: {game.rounds(stock): 2, game.rounds(operating): 3}
      - skip_to: ending != None
        expect: {ending: last_round, game.rounds(stock): 3, game.rounds(operating): 5}

  last-turn:
    text: A company takes its turn in the fifth operating round, and no stock round follows.
    position:
      start: or5
      players: {A: {cash: 30, shares: {stockholm: 40}}, B: {cash: 20}}
      companies: {stockholm: {price: 40, trains: [2], stations: [B11]}}
    moves:
      - expect: {operator: stockholm}
      - skip_to: ending != None or game.round == stock
        expect: {ending: last_round, score(A): 30 + 2 * stockholm.price, score(B): 20}
