params:
  dealt: 6            # cards in play, shared out evenly
  tax_free_shares: 2
  tax_step: {type: money, value: 10}
  city_tile_cost: {type: money, value: 5}
  station_value: {type: money, value: 5}

use: {incremental_capital: {}}

values:
  initiative:
    text: The sum of the initiative on a player's cards.
    args: {player: Player}
    base: sum(c.back if c.flipped else c.front for c in player.cards)
  tax:
    text: What a player pays for their shares of one company as a stock round starts.
    args: {player: Player, company: Company}
    base: tax_step * max(0, player.shares(company) - tax_free_shares)
  station_bonus:
    text: What the stations in a city add to its value.
    args: {stop: Stop}
    base: station_value * count(stop.tokens)

  turn_order:
    base: "sorted(players, key=lambda p: -initiative(p))"
    assumed: The summary does not settle ties in initiative. They go by seat.
  card_weight: 0
  hold_limit: 100
  float_percent: 20
  pool_limit:
    base: 80
    assumed: The summary gives no limit for the pool. Every share but the CEO's may be there.
  sale_moves:
    base: shares
    assumed: The summary does not say how sales move a price. Each share sold, by a player or a company, costs one row.
  track_rule:
    base: permissive
    assumed: The summary does not say what a company must reach on a tile that it lays. Any track on it will do.
  payout_moves: -1 if paid == 0 else 2 if paid >= 2 * company.price else 1
  must_own_train: true

modifiers:
  city_tiles: {value: tile_cost, if: tile.cities > 0, add: city_tile_cost}
  stations:
    text: Each station adds {station_value} to its city's value, for every company.
    value: stop_value
    add: station_bonus(stop)
  flipped_cards:
    text: >-
      Using a card flips it. It then pays no income, and the initiative on its back counts. A card that serves a company
      is used in that company's turn, by its CEO, who thereby assigns it.
    value: income
    if: card.flipped
    final: 0
  ruin: {value: score, if: player.bankrupt, final: 0, text: A bankrupt player scores nothing.}
  no_buying_back:
    assumed: The summary does not say whether a player may buy back what they have sold.

funding:
  buy_train:
    - treasury
    - {source: issue, text: The company must sell its own shares to the pool.}
    - source: president_cash
      text: The CEO pays exactly what is missing.
      assumed: The summary does not say which train the CEO may help to buy. It must be the cheapest in the bank.
    - source: president_sales
      text: The CEO sells shares of any company in any order, but must stay CEO of this one.
    - {source: bankruptcy, text: "If that is not enough, the CEO is bankrupt."}
  lay_tile:
    - treasury
    - source: president_cash
      rate: 2
      text: The CEO may pay for a tile, at twice its price.
      assumed: The treasury pays what it can, and only the rest is doubled.

endings:
  last_round:
    text: The last operating round is over.
  top_price:
    text: A price reaches the blue cell at the top right of the market. That operating round is finished.
    when: price_moved
    if: end in e.company.zones
    after: operating
  bankrupt:
    text: A player goes bankrupt. The game ends at once.
    when: bankrupt
