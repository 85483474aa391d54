format: 1
players: 3
position:
  start: stock
  rounds: {stock: 1}
cases:
  brown-shares-from-both-sources:
    position:
      players: {B: {shares: {AS: 30}}}
      companies: {AS: {par: 67, cell: [7, 2], pool: 30}}
    moves:
      - {do: buy_share, company: AS, source: ipo}
      - {do: buy_share, company: AS, source: pool}
      - {do: buy_share, company: AS, source: ipo, expect: {A.percent(AS): 30, A.cash: 636}}
  players-do-not-trade-privates:
    position: {players: {B: {cards: [P1]}}}
    moves:
      - {do: use, action: buy_private, card: P1, price: 20, refused: at this point}
      - {do: use, action: trade_private, card: P1, price: 20, refused: no action}
  nfl-floats-at-60-percent:
    position:
      players: {B: {shares: {NFL: 50}}}
      companies: {NFL: {par: 76}}
    moves:
      - {do: buy_share, company: NFL, expect: {NFL: {floated: true, cash: 760}}}
  taking-over-nfl-takes-three-certificates:
    position:
      players: {B: {shares: {NFL: 30}}, A: {shares: {NFL: 30}}}
      companies: {NFL: {par: 76}}
    moves:
      - do: buy_share
        company: NFL
        expect: {NFL.president: A, count(A.certificates(NFL)): 2, count(B.certificates(NFL)): 3}
  nfl-cannot-go-to-a-holder-of-20-percent:
    position:
      players: {A: {shares: {NFL: 30}}, B: {shares: {NFL: 20}}}
      companies: {NFL: {par: 76}}
    moves:
      - {do: sell_shares, company: NFL, shares: 1, refused: president}
      - {do: sell_shares, company: NFL, shares: 3, refused: president}
  a-part-of-the-presidency-of-nfl:
    position: &two_large_holders
      players: {A: {shares: {NFL: 30}}, B: {shares: {NFL: 30}}}
      companies: {NFL: {par: 76}}
    moves:
      - do: sell_shares
        company: NFL
        shares: 1
        expect: {NFL.president: B, A.percent(NFL): 20, pool.percent(NFL): 10, A.cash: 876}
  two-parts-of-it:
    position: *two_large_holders
    moves:
      - {do: sell_shares, company: NFL, shares: 2, expect: {NFL.president: B, A.percent(NFL): 10, pool.percent(NFL): 20}}
  all-of-it:
    position: *two_large_holders
    moves:
      - {do: sell_shares, company: NFL, shares: 3, expect: {NFL.president: B, A.percent(NFL): 0, pool.percent(NFL): 30}}
  de-veluwe-is-exchanged-out-of-turn:
    position: {players: {C: {cards: [P3]}}}
    moves:
      - {by: C, do: use, action: P3.exchange, source: ipo, expect: {C.percent(DV): 10, P3.owner: removed, deciding: A}}
