format: 1
position:
  start: auction
  players:
    A: {cash: 50, cards: [blue_contract, raising_funds]}
    B: {cash: 50, cards: [central_station]}
  vars: {blue_contract.flipped: true, blue_contract.company: stockholm, raising_funds.flipped: true}
cases:
  all-cards-come-back:
    moves:
      - &lots
        draw: [blue_contract, raising_funds, tax_haven, ferry_contract, yellow_contract, new_connection]
      - expect: {count(deck.cards): 12, blue_contract: {flipped: false, company: null}, step: sealed_auction}
  the-highest-bid-pays:
    moves:
      - *lots
      - {by: A, do: bid, price: 51, refused: from 0 to 50}
      - {by: A, do: bid, card: tax_haven, price: 5, refused: card on sale}
      - {by: A, do: bid, price: 7, expect: {A.cash: 50}}
      - {by: B, do: bid, price: 8, expect: {A.cash: 50, B: {cash: 42, cards: [blue_contract]}}}
  a-tie-goes-to-the-earlier-seat:
    moves:
      - *lots
      - {by: A, do: bid, price: 7}
      - {by: B, do: bid, price: 7, expect: {blue_contract.owner: A, A.cash: 43, B.cash: 50}}
  three-each-for-two-players:
    moves:
      - *lots
      - &a {by: A, do: bid, price: 1}
      - &b {by: B, do: bid, price: 0}
      - *a
      - *b
      - *a
      - *b
      - expect: {count(A.cards): 3, count(B.cards): 3, A.cash: 47, B.cash: 50, central_station.held: false, game.round: stock}
  two-each-for-three-players:
    players: 3
    moves:
      - *lots
      - *a
      - *b
      - &c {by: C, do: bid, price: 0}
      - *a
      - *b
      - *c
      - {by: A, do: bid, price: 1, refused: turn of B}
      - {skip_to: game.round == stock, expect: {"[count(p.cards) for p in players]": [2, 2, 2]}}
  raising-funds-pays-40:
    position: {players: {A: {shares: {stockholm: 20}}}, companies: {stockholm: {par: 40}}}
    moves:
      - *lots
      - {skip_to: operator == stockholm, do: use, action: raising_funds.collect, expect: {stockholm.cash: 40}}
  delayed-permit-exchanges-a-card:
    position: {players: {B: {cards: [delayed_permit]}}}
    moves:
      - *lots
      - {by: B, do: use, action: delayed_permit.exchange, old: tax_haven, new: blue_contract, refused: cannot have}
      - {by: B, do: use, action: delayed_permit.exchange, old: blue_contract, new: political_influence}
      - {skip_to: game.round == stock, expect: {political_influence.held: true, blue_contract.held: false}}
  a-used-permit-exchanges-nothing:
    position: {players: {B: {cards: [delayed_permit]}}, vars: {delayed_permit.flipped: true}}
    moves:
      - *lots
      - expect: {step: sealed_auction}
