remove: [use.exports_trains]

values:
  float_percent: 50
  stock_turn: sell_buy_sell

endings:
  stock_market:
    when: price_moved
    if: end in e.company.zones
    after: [stock, operating]
