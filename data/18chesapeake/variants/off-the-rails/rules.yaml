remove: [use.exports_trains]

values:
  float_percent: 50
  stock_turn: sell_buy_sell

endings:
  stock_market:
    text: A share price reaches the end of the market. The current stock round or single operating round is finished.
    when: price_moved
    if: end in e.company.zones
    after: [stock, operating]
