params:
  dealt: 6            # cards in play, shared out evenly
  tax_free_shares: 2
  tax_step: {type: money, value: 10}
  city_tile_cost: {type: money, value: 5}
  station_value: {type: money, value: 5}

use: {incremental_capital: {}}

values:
  initiative:
    args: {player: Player}
    base: sum(c.back if c.flipped else c.front for c in player.cards)
  tax:
    args: {player: Player, company: Company}
    base: tax_step * max(0, player.shares(company) - tax_free_shares)
  station_bonus:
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
    value: stop_value
    add: station_bonus(stop)
  flipped_cards:
    value: income
    if: card.flipped
    final: 0
  ruin: {value: score, if: player.bankrupt, final: 0}
  no_buying_back:
    assumed: The summary does not say whether a player may buy back what they have sold.

funding:
  buy_train:
    - treasury
    - issue
    - source: president_cash
      assumed: The summary does not say which train the CEO may help to buy. It must be the cheapest in the bank.
    - president_sales
    - bankruptcy
  lay_tile:
    - treasury
    - source: president_cash
      rate: 2
      assumed: The treasury pays what it can, and only the rest is doubled.

endings:
  last_round: {}
  top_price:
    when: price_moved
    if: end in e.company.zones
    after: operating
  bankrupt:
    when: bankrupt
