use: {brown_from_pool: {}, players_trade_privates: {}}

values:
  stock_turn: sell_buy_sell
  track_rule: permissive
