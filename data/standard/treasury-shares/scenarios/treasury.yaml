format: 1
text: Played on 1889, where a company may issue and redeem at any moment of its turn.
players: 3
rules:
  use: {half_dividends: {}}
  actions:
    issue: {use: issue_shares}
    redeem: {use: redeem_shares}
  values: {redemption_price: company.price + 10}
position:
  start: turns
  tiles: {J5: [57, 1]}
  players: {A: {cash: 0, shares: {KO: 40}}}
  companies: {KO: {par: 100, cash: 120, pool: 20, trains: [2]}}
cases:
  issuing-stops-at-the-pools-limit:
    moves:
      - {do: use, action: issue, shares: 4, refused: from 1 to 3}
      - {do: use, action: issue, shares: 3, expect: {KO: {cash: 420, price: 100}, pool.percent(KO): 50}}
  redeeming-stops-at-the-companys-cash:
    moves:
      - {do: use, action: redeem, shares: 2, refused: from 1 to 1}
      - {do: use, action: redeem, shares: 1, expect: {KO.cash: 10, ipo.percent(KO): 50}}
  the-half-that-is-kept-is-rounded-down:
    moves:
      - {skip_to: run, do: run, expect: {turn.revenue: 50}}
      - {do: payout, amount: 25, refused: 0 or 30 or 50}
      - {do: payout, amount: 30, expect: {A.cash: 12, KO.cash: 146}}
