format: 1
players: 3
cases:
  the-louisville-and-nashville-floats-in-the-auction:
    moves:
      - {do: bid, card: TCC, price: 20}
      - {do: bid, card: ETWCR, price: 40}
      - {do: bid, card: MCR, price: 70}
      - {do: bid, card: OWR, price: 100}
      - {do: bid, card: LNR, price: 175}
      - {do: par, company: L&N, price: 80, expect: {L&N: {cash: 800, floated: true, president: B}, LNR.owner: removed}}
      - {skip_to: lay_tile, expect: {operator: L&N}}
  the-illinois-central-takes-three-times-par:
    position: {start: stock, players: {A: {cash: 200}}}
    moves:
      - {do: par, company: IC, price: 70, refused: $210}
      - {do: par, company: IC, price: 65, expect: {A.cash: 5, A.percent(IC): 30}}
  its-new-president-hands-over-three-certificates:
    position: &rival
      start: stock
      rounds: {stock: 1}
      players: {A: {cash: 0, shares: {IC: 30}}, B: {shares: {IC: 30}}}
      companies: {IC: {par: 70}}
    moves:
      - do: sell_shares
        company: IC
        shares: 1
        expect: {IC.president: B, count(B.certificates(IC)): 1, count(A.certificates(IC)): 2, pool.percent(IC): 10}
  the-whole-presidency-may-be-sold:
    position: *rival
    moves:
      - {do: sell_shares, company: IC, shares: 3, expect: {IC.president: B, A.percent(IC): 0, A.cash: 210}}
  but-not-to-a-holder-of-20-percent:
    position: {<<: *rival, players: {A: {shares: {IC: 30}}, B: {shares: {IC: 20}}}}
    moves:
      - {do: sell_shares, company: IC, shares: 2, refused: president}
