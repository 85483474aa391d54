format: 1
text: 240 kr and six cards are shared out evenly, and initiative sets the order of a stock round.
cases:
  two-players:
    players: 2
    moves:
      - expect: {A.cash: 120, B.cash: 120, count(A.cards): 3, count(B.cards): 3, count(deck.cards): 6, cert_limit(A): 12}
  three-players:
    players: 3
    moves:
      - expect:
          "[p.cash for p in players]": [80, 80, 80]
          "[count(p.cards) for p in players]": [2, 2, 2]
          cert_limit(A): 8
  printed-figures:
    text: The cards in alphabetical order, the trains and the companies, as the published summary gives them.
    moves:
      - expect:
          "[c.income for c in cards]": [5, 5, 5, 5, 5, 5, 5, 5, 10, 0, 5, 5]
          "[c.front for c in cards]": [10, 15, 14.5, 1, 12.5, 12, 14, 9, 13, 8, 8.5, 11]
          "[c.back for c in cards]": [3, 6, 2.5, 8, 8, 1, 5, 7, 2, 0, 0, 4]
          "[c.share_count for c in companies]": [5, 5, 5, 5, 5]
          "[c.tokens_left for c in companies]": [2, 2, 2, 2, 2]
          "[train_limit(c) for c in companies]": [3, 3, 3, 3, 3]
  highest-initiative-first:
    players: 3
    moves:
      - draw: [blue_contract, yellow_contract]     # 21
      - draw: [delayed_permit, raising_funds]      # 9
      - draw: [central_station, ferry_contract]    # 27.5
      - {by: C, do: pass}
      - {by: B, do: pass, refused: turn of A}
      - {by: A, do: pass}
      - {by: B, do: par, company: orebro, price: 25}
      - {skip_to: deciding != B, expect: {deciding: C}}
  ties-go-by-seat:
    players: 3
    moves:
      - draw: [delayed_permit, raising_funds]
      - draw: [blue_contract, financial_planning]  # 22
      - draw: [new_connection, political_influence]  # 22
        expect: {turn_order: [B, C, A]}
  flipped-cards:
    text: A flipped card has the initiative on its back, and pays nothing.
    position:
      start: or1
      players: {A: {cards: [central_station, blue_contract]}, B: {cards: [political_influence]}}
      vars: {central_station.flipped: true}
    moves:
      - expect: {initiative(A): 16, A.cash: 125, B.cash: 130}
  order-of-rounds:
    position: {start: sr1}
    moves:
      - skip_to: game.round == auction
        expect: {game.rounds(stock): 2, game.rounds(operating): 3}
      - skip_to: ending != None
        expect: {game.rounds(stock): 4, game.rounds(operating): 7, game.rounds(auction): 1}
