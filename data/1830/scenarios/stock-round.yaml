format: 1
players: 3
position:
  start: stock
  rounds: {stock: 1}
  players:
    A: {cash: 500, shares: {PRR: 30}}
    B: {cash: 500, shares: {PRR: 20}}
    C: {cash: 500}
  companies:
    PRR: {par: 100}
cases:
  no-sales-in-the-first-round:
    position: {rounds: {stock: 0}}
    moves:
      - {do: sell_shares, company: PRR, shares: 1, refused: first stock round}
  sell-buy-sell:
    position: {players: {A: {shares: {NYC: 40}}}, companies: {NYC: {par: 100}}}
    moves:
      - {do: sell_shares, company: NYC, shares: 1, expect: {A.cash: 600, NYC.price: 90}}
      - {do: buy_share, company: NYC, refused: cannot buy it back}
      - {do: buy_share, company: PRR}
      - {do: buy_share, company: PRR, refused: already bought}
      - {by: A, do: sell_shares, company: NYC, shares: 1, expect: {A.cash: 590, NYC.price: 82}}
  floating-at-60:
    moves:
      - {do: buy_share, company: PRR, expect: {A.cash: 400, PRR: {floated: true, cash: 1000}}}
  par-from-the-offering-and-market-price-from-the-pool:
    position: {companies: {PRR: {par: 67, price: 90, pool: 10}}}
    moves:
      - {by: A, do: buy_share, company: PRR, source: pool, expect: {A.cash: 410}}
      - {skip_to: deciding == B, do: buy_share, company: PRR, source: ipo, expect: {B.cash: 433}}
  sixty-percent:
    position: {players: {A: {shares: {PRR: 60}}}}
    moves:
      - {do: buy_share, company: PRR, refused: 60%}
  the-pool-holds-half:
    position: {companies: {PRR: {pool: 40}}}
    moves:
      - {do: sell_shares, company: PRR, shares: 2, refused: pool}
      - {do: sell_shares, company: PRR, shares: 1, expect: {PRR.president: A}}
  dumping-a-presidency:
    text: A sells one ordinary share and half of the president's certificate, all at the price before the sale.
    moves:
      - do: sell_shares
        company: PRR
        shares: 2
        expect: {A.cash: 700, PRR: {president: B, price: 82}, A.percent(PRR): 10, B.percent(PRR): 20, pool.percent(PRR): 20}
  nobody-can-take-it:
    position: {players: {B: {shares: {PRR: 10}}}}
    moves:
      - {do: sell_shares, company: PRR, shares: 2, refused: president}
  of-equals-the-next-in-seat-order:
    position: {priority: B, players: {A: {shares: {PRR: 20}}, B: {shares: {PRR: 30}}, C: {shares: {PRR: 20}}}}
    moves:
      - {by: B, do: sell_shares, company: PRR, shares: 2, expect: {PRR.president: C}}
  the-certificate-limit:
    text: A private counts, and so does the president's certificate, once. Yellow shares do not.
    rules: {cert_limit: 3}
    position:
      players: {A: {cards: [SV]}, C: {shares: {NYC: 20}}}
      companies: {NYC: {par: 67, cell: [0, 0]}}
    moves:
      - {do: buy_share, company: PRR, refused: limit}
      - {do: buy_share, company: NYC, expect: {A.certificate_count: 3}}
  over-the-limit:
    rules: {cert_limit: 3}
    position: {players: {A: {cards: [SV, CS]}}}
    moves:
      - {do: pass, refused: must sell}
      - {do: sell_shares, company: PRR, shares: 1}
      - {by: A, do: pass}
  the-orange-zone:
    position: {players: {A: {shares: {PRR: 60}}}, companies: {PRR: {cell: [3, 0]}}}
    moves:
      - {do: buy_share, company: PRR, expect: {A.percent(PRR): 70}}
      - {by: A, do: buy_share, company: PRR, refused: already bought}
  several-brown-shares-from-the-pool:
    position: {companies: {PRR: {cell: [7, 1], pool: 30}}}
    moves:
      - &pool {by: A, do: buy_share, company: PRR, source: pool}
      - *pool
      - *pool
      - {by: A, do: buy_share, company: PRR, source: ipo, refused: already bought, expect: {A.cash: 440}}
  but-only-one-from-the-offering:
    position: {companies: {PRR: {cell: [7, 1], pool: 30}}}
    moves:
      - {do: buy_share, company: PRR, source: ipo}
      - {do: buy_share, company: PRR, source: ipo, refused: already bought}
      - {do: buy_share, company: PRR, source: pool, refused: already bought}
  the-end-of-the-round:
    text: A sold-out company rises, and the player after the last to act starts the next round.
    position: {players: {C: {shares: {PRR: 30}}, B: {shares: {PRR: 30}}}, companies: {PRR: {par: 90}}}
    moves:
      - {by: A, do: pass}
      - {by: B, do: buy_share, company: PRR, expect: {PRR.president: B}}
      - {skip_to: game.round == operating, expect: {PRR.price: 100, game.priority: C}}
  a-free-share-is-not-for-sale-before-par:
    position: {players: {A: {shares: {NYC: 10}}}}
    moves:
      - {do: sell_shares, company: NYC, shares: 1, refused: price}
  players-trade-privates:
    position: {players: {B: {cards: [CS, BO]}}}
    moves:
      - {do: use, action: trade_private, card: BO, price: 200, refused: cannot have}
      - {do: use, action: trade_private, card: CS, price: 300, expect: {A: {cash: 200, cards: [CS]}, B.cash: 800}}
      - {by: A, do: buy_share, company: PRR, refused: already bought}
  but-not-in-the-first-round:
    position: {rounds: {stock: 0}, players: {B: {cards: [CS]}}}
    moves:
      - {do: use, action: trade_private, card: CS, price: 40, refused: first stock round}
  mohawk-and-hudson:
    text: The exchange is made out of turn, may float the company, and is no purchase.
    position: {players: {B: {cards: [MH]}, C: {shares: {NYC: 50}}}, companies: {NYC: {par: 67}}}
    moves:
      - by: B
        do: use
        action: MH.exchange
        source: ipo
        expect: {B.percent(NYC): 10, B.cash: 500, MH.owner: removed, NYC.cash: 670, deciding: A, turn.acted: false}
  no-exchange-past-60:
    position: {players: {A: {cards: [MH], shares: {NYC: 60}}}, companies: {NYC: {par: 67}}}
    moves:
      - {do: use, action: MH.exchange, source: ipo, refused: no more}
  an-exchange-before-par-and-at-the-limit:
    rules: {cert_limit: 3}
    position: {players: {A: {cards: [MH]}}}
    moves:
      - {do: use, action: MH.exchange, source: ipo, expect: {A.percent(NYC): 10, NYC.parred: false}}
  over-sixty-percent:
    text: A price that leaves the orange zone brings the cap back.
    position: {players: {A: {shares: {PRR: 70}}}}
    moves:
      - {do: pass, refused: must sell}
      - {do: par, company: NYC, price: 67, refused: must sell}
      - {do: sell_shares, company: PRR, shares: 1}
      - {by: A, do: par, company: NYC, price: 67}
