use: {sells_in_blocks: {}}

values:
  float_percent: 50
  stock_turn: sell_buy_or_buy_sell
  early_home_stations: true

modifiers:
  keep_presidencies:
    forbid: sell_shares
    if: emergency and changes_president
    because: A sale to pay for a train may not change the president of {company}.

funding:
  buy_train: [treasury, president_cash, president_sales, bankruptcy]
