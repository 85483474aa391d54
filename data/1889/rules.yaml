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
  buy_train:
    - treasury
    - {source: president_cash, text: The president adds exactly what is missing for the cheapest train in the bank.}
    - {source: president_sales, text: "The president sells shares, no more than needed, and may change no presidency."}
    - {source: bankruptcy, text: "If that is not enough, the president is bankrupt."}
