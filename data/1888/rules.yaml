use: {exports_trains: [2, 3, 4]}

params:
  mine: {type: Hex, value: C5}
  subsidy: {type: money, value: 40}

values:
  float_percent: 50
  track_rule: permissive
  most_price: floor(1.5 * card.price)
  must_own_train: true

modifiers:
  no_company_train_after_a_sale:
    text: Once its president has sold shares for a train, a company cannot buy one from another company.
    forbid: buy_train
    if: source.is_company and count(turn.sold) > 0
    because: "{company} must buy from the bank, since its president has sold shares."

triggers:
  mine_subsidy:
    text: >-
      Once tile L41 is on {mine}, the bank pays a company {subsidy:money} for each of its routes that stops there. That
      is no part of its revenue.
    when: dividend_paid
    if: mine.tile == L41
    do:
      - pay: {from: bank, to: e.company, amount: subsidy * count(r for r in turn.routes if r.serves(mine))}

funding:
  buy_train: [treasury, president_cash, president_sales, bankruptcy]

# Every home is one particular city.
remove: [triggers.settle_home]
