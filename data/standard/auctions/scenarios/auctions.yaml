format: 1
text: Played on 1889.
players: 3
cases:
  cards-are-sold-one-at-a-time:
    rules: &two_lots
      params: {bid_step: 10}
      flows: {auction: {do: [{id: bidding, call: auction_cards, args: {lots: "[TER, MF]"}}]}}
    moves:
      - {do: pass}
      - {do: choose, choice: 25, refused: not among the choices}
      - {do: choose, choice: 20}
      - {do: pass}
      - {do: choose, choice: 30}
      - {do: pass, expect: {A: {cash: 390, cards: [TER]}, deciding: B, game.card_on_sale: MF}}
  an-unwanted-card-gets-cheaper:
    rules: *two_lots
    moves:
      - {do: pass}
      - {do: pass}
      - {do: pass}
      - {do: choose, choice: 10, expect: {A: {cash: 410, cards: [TER]}}}
  a-company-is-auctioned-in-a-stock-turn:
    rules: {use: {company_auctions: {}}, params: {least_company_bid: 130}}
    position: {start: stock}
    moves:
      - {do: use, action: start_auction, company: TR, bid: 125, refused: bid}
      - {do: use, action: start_auction, company: TR, bid: 130}
      - {do: choose, choice: 165}
      - {do: pass}
      - {do: pass, expect: {TR: {president: B, price: 80, cash: 165}, B.cash: 255, deciding: C}}
  a-card-is-auctioned-in-a-stock-turn:
    rules: {use: {card_auctions: {}}}
    position: {start: stock}
    moves:
      - {do: use, action: start_card_auction, card: MF, bid: 30}
      - {do: pass}
      - {do: choose, choice: 35}
      - {do: pass, expect: {C: {cash: 385, cards: [MF]}, deciding: A}}
