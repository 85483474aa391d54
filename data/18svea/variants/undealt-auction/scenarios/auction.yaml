format: 1
players: [A, B]
position:
  start: auction
  players:
    A: {cash: 50, cards: [raising_funds, infrastructure_push, ferry_contract]}
    B: {cash: 50, cards: [central_station, political_influence, tax_haven]}

cases:
  lots:
    text: No dealt card can come up, and the dealt cards are gone once the others are sold.
    moves:
      - draw: [tax_haven, blue_contract, yellow_contract, city_station_owner, delayed_permit, new_connection]
        refused: draw
      - draw: [financial_planning, blue_contract, yellow_contract, city_station_owner, delayed_permit, new_connection]
      - {by: A, do: bid, price: 7}
      - {by: B, do: bid, price: 3, expect: {financial_planning.owner: A, A.cash: 43, B.cash: 50}}
      - skip_to: game.round == stock
        expect: {count(A.cards): 3, count(B.cards): 3, raising_funds.owner: deck, tax_haven.owner: deck}

  with-four-players:
    text: Eight cards were dealt, so only four are left to sell.
    with: [four-players]
    players: 4
    position:
      players:
        A: {cards: [raising_funds, infrastructure_push]}
        B: {cards: [ferry_contract, central_station]}
        C: {cards: [political_influence, tax_haven]}
        D: {cards: [blue_contract, yellow_contract]}
    moves:
      - {skip_to: game.round == stock, expect: {count(c for c in cards if c.held): 4, tax_haven.owner: deck}}
