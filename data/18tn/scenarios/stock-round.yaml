format: 1
players: 3
position:
  start: stock
  rounds: {stock: 1}
  players: {A: {cash: 500, shares: {TC: 40}}, B: {cash: 100, cards: [TCC], shares: {GMO: 30}}}
  companies: {TC: {par: 90}, GMO: {par: 70}}
cases:
  no-sale-after-a-sale-and-a-purchase:
    moves:
      - {do: sell_shares, company: TC, shares: 1}
      - {do: sell_shares, company: TC, shares: 1}
      - {do: buy_share, company: GMO, expect: {deciding: B}}
      - {by: A, do: sell_shares, company: TC, shares: 1, refused: B}
  players-trade-privates-from-the-first-round:
    position: {rounds: {stock: 0}}
    moves:
      - {do: use, action: trade_private, card: TCC, price: 1, expect: {A.cards: [TCC], B.cash: 101, deciding: B}}
  no-private-at-the-certificate-limit:
    rules: {cert_limit: 3}
    moves:
      - {do: use, action: trade_private, card: TCC, price: 1, refused: card}
  the-site-allows-that:
    rules: {cert_limit: 3}
    position: {on_site: true}
    moves:
      - {do: use, action: trade_private, card: TCC, price: 1, expect: {A.cards: [TCC]}}
  a-bank-that-breaks-here-leaves-one-operating-round:
    position: {phase: 3, bank: 10}
    moves:
      - {do: sell_shares, company: TC, shares: 1}
      - {skip_to: ending != None, expect: {ending: bank, game.rounds(operating): 1}}
