format: 1
text: Played on 1889.
players: 3
position:
  start: operating
  players: {A: {cash: 100, shares: {TR: 50}}}
  companies: {TR: {par: 100, cash: 0}}
cases:
  loans-are-taken-and-repaid-at-will:
    rules:
      use: {voluntary_loans: {}, interest_after_dividend: {}}
      params: {most_loans: 2, loan_moves: 1}
    moves:
      - {do: use, action: take_loan}
      - {do: use, action: take_loan, expect: {TR: {cash: 100, loans: 2, price: 80}}}
      - {do: use, action: take_loan, refused: all the loans}
      - {skip_to: repayment, do: use, action: repay_loan, expect: {TR: {cash: 50, loans: 1}}}
  track-is-paid-with-as-few-loans-as-will-do:
    rules: {use: {loans_for_track: {}}, params: {loan_proceeds: 45}}
    moves:
      - {do: lay_tile, hex: F7, tile: 9, rotation: 0, expect: {TR: {cash: 10, loans: 2}}}
  loans-come-before-the-presidents-cash:
    rules: {use: {loans_for_trains: {}}, params: {most_loans: 1}}
    position: {tiles: {G10: [58, 0]}}
    moves:
      - {skip_to: buy_train, do: buy_train, train: 2, expect: {TR: {cash: 0, loans: 1}, A.cash: 70}}
  interest-and-compulsory-repayment:
    rules: &interest
      flows:
        operating:
          do:
            - {id: interest, after: dividend, call: pay_interest, args: {company: operator}}
            - {id: repayment, after: interest, call: repay_loans, args: {company: operator}}
    position: {companies: {TR: {cash: 70}}, vars: {TR.loans: 2}}
    moves:
      - {skip_to: game.rounds(operating) > 1 or game.round == stock, expect: {TR: {cash: 10, loans: 1}}}
  the-president-pays-what-the-company-cannot:
    rules: *interest
    position: {companies: {TR: {cash: 4}}, vars: {TR.loans: 3}}
    moves:
      - {skip_to: game.round == stock, expect: {TR.cash: 0, A.cash: 89}}
  and-sells-shares-for-it:
    rules: *interest
    position: {players: {A: {cash: 0}}, vars: {TR.loans: 3}}
    moves:
      - {skip_to: sell_shares, do: sell_shares, company: TR, shares: 2, refused: those shares}
      - {do: sell_shares, company: TR, shares: 1, expect: {A.cash: 75}}
  loans-lower-the-final-price:
    rules: {use: {loans_lower_final_prices: {}}}
    position: {vars: {TR.loans: 2}}
    moves:
      - {do: end_game, expect: {score(A): 500}}
  or-the-president-owes-them:
    rules: {use: {presidents_owe_loans: {}}}
    position: {vars: {TR.loans: 2}}
    moves:
      - {do: end_game, expect: {score(A): 500, TR.price: 100}}
